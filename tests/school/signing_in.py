from django.test import Client

PASSWORD = "plenty of words"


def sign_in(email, password=PASSWORD, address="127.0.0.1", client=None):
    client = client or Client()
    return client.post(
        "/accounts/login/", {"login": email, "password": password}, REMOTE_ADDR=address
    )


def who(client):
    """The email of whoever is signed in, or None."""
    response = client.get("/classes/")
    return response.wsgi_request.user.email if response.status_code == 200 else None


def choose_password(link, password="a brand new one"):
    client = Client()
    page = client.get(link, follow=True)
    client.post(page.wsgi_request.path, {"password1": password, "password2": password})
    return client
