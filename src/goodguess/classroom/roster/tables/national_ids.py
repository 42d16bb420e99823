"""Telling a column of national identity numbers by their check digits."""

import re
from collections.abc import Sequence
from importlib import import_module

# The python-stdnum modules that may check a number of each length.
_SCHEMES = {
    8: "cl.rut ie.pps",
    9: "cl.rut es.dni es.nie ie.pps il.idnr nl.bsn ca.sin pt.nif",
    10: "se.personnummer cz.rc bg.egn at.vnr ec.ci gb.nhs is_.kennitala fi.hetu ua.rntrc",
    11: "br.cpf pl.pesel tr.tckimlik no.fodselsnummer be.nn ee.ik lt.asmens hr.oib gr.amka "
    "de.idnr do.cedula ar.cuit fi.hetu",
    12: "in_.aadhaar jp.in_ se.personnummer ru.inn pt.cc",
    13: "kr.rrn za.idnr ro.cnp si.emso th.pin ch.ssn",
    15: "fr.nir",
    16: "it.codicefiscale",
    18: "iso7064.mod_11_2 mx.curp",  # The first is China's check digit.
}
_SAMPLE = 20
# China's 学籍号 is the identity number behind one letter.
_NOT_PART_OF_IT = re.compile(r"[ ./-]|^[GJL](?=\d{17}[\dX]$)")


def are_national(cells: Sequence[str]) -> bool:
    """One student number in ten passes a check by chance, so only a whole column can be judged."""
    written = list(dict.fromkeys(filter(None, cells)))[:_SAMPLE]
    numbers = [_NOT_PART_OF_IT.sub("", cell.upper()) for cell in written]
    fitting = [
        number
        for number in numbers
        if len(number) in _SCHEMES and number.isascii() and sum(map(str.isdigit, number)) > 5
    ]
    needed = max(0.8 * len(written), _too_many_for_chance(written))
    if len(fitting) < needed:
        return False
    schemes = {scheme for number in fitting for scheme in _SCHEMES[len(number)].split()}
    return any(_passing(scheme, fitting) >= needed for scheme in sorted(schemes))


def could_be_a_schools(cells: Sequence[str]) -> bool:
    """Some schools end their own short numbers in the same kind of check digit."""
    return all(cell.isdigit() and len(cell) <= 10 for cell in cells if cell)


def _too_many_for_chance(written: list[str]) -> int:
    """Letters, punctuation and length each make a pass by chance less likely."""
    length = max(map(len, written), default=0)
    if length >= 18:
        return 1
    if not all(map(str.isdigit, written)):
        return 2
    return 3 if length > 10 else 4


def _passing(scheme: str, numbers: list[str]) -> int:
    is_valid = import_module(f"stdnum.{scheme}").is_valid
    # Finland's numbers need their hyphen, which stands after the birthday.
    if scheme == "fi.hetu":
        numbers = [f"{n[:6]}-{n[6:]}" if len(n) == 10 else n for n in numbers]
    return sum(map(is_valid, numbers))
