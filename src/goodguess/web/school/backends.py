"""allauth's way of signing in, with a quicker read of the account, since every mark makes one."""

from allauth.account.auth_backends import AuthenticationBackend
from django.db import DEFAULT_DB_ALIAS

from goodguess.web.accounts.models import User
from goodguess.web.shared import plain_sql

# In the model's order. `last_login` differs in form between databases, so it loads if it is used.
COLUMNS = ("id", "password", "email", "name", "is_active", "is_admin")
READ = f"SELECT {', '.join(COLUMNS)} FROM accounts_user WHERE id = %s AND is_active"


class SchoolAccounts(AuthenticationBackend):  # type: ignore[misc]
    def get_user(self, user_id: int) -> User | None:
        for row in plain_sql.rows(READ, user_id):
            return User.from_db(DEFAULT_DB_ALIAS, COLUMNS, row)
        return None
