"""What the backups page takes from its user."""

from pathlib import Path

from django import forms

from goodguess.backups import second_place
from goodguess.text import t


class UploadForm(forms.Form):
    # An empty file is let through, to be told that it is not a backup.
    backup = forms.FileField(required=False, allow_empty_file=True)

    def clean_backup(self) -> object:
        if self.cleaned_data["backup"] is None:
            raise forms.ValidationError(t("Choose the backup’s zip file first."))
        return self.cleaned_data["backup"]


class SecondPlaceForm(forms.Form):
    folder = forms.CharField(required=False)

    def clean_folder(self) -> Path | None:
        typed = self.cleaned_data["folder"].strip("\"'")  # Windows' "Copy as path" adds quotes.
        return second_place.checked(typed) if typed else None
