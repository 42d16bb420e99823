"""The certificate with which phones get HTTPS. It is self-signed, so a browser warns once."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from goodguess import home
from goodguess.web.desktop.addresses import LOOPBACK, network_numbers

LIFE = timedelta(days=820)  # Apple's systems take none that lasts over 825 days.
RENEWED_WITHIN = timedelta(days=30)


def prepare() -> tuple[Path, str]:
    """The file of the key and the certificate, and the fingerprint that a browser shows.

    It is kept for as long as it can be, since each new one makes every phone warn again.
    """
    path = home.folder() / "certificate.pem"
    try:
        certificate = x509.load_pem_x509_certificate(path.read_bytes())
    except (FileNotFoundError, ValueError):
        certificate = _make(path)
    if certificate.not_valid_after_utc < datetime.now(UTC) + RENEWED_WITHIN:
        certificate = _make(path)
    return path, certificate.fingerprint(hashes.SHA256()).hex(" ").upper()


def _make(path: Path) -> x509.Certificate:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Goodguess")])
    start = datetime.now(UTC) - timedelta(days=1)  # A phone's clock may be behind.
    addresses = [x509.IPAddress(ip_address(each)) for each in (LOOPBACK, *network_numbers())]
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFE)
        .add_extension(x509.SubjectAlternativeName(addresses), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    home.write(path, certificate.public_bytes(pem) + secret)
    return certificate
