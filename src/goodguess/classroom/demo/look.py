"""Everything that makes one face differ from another."""

from dataclasses import dataclass
from typing import Literal

from goodguess.classroom.demo.hair import Hairdo

Face = Literal["oval", "round", "square", "heart", "long"]
Eyes = Literal["round", "almond", "lashes", "laughing"]
Brows = Literal["arched", "straight", "bold", "raised"]
Nose = Literal["button", "broad", "straight"]
Mouth = Literal["smile", "grin", "laugh", "smirk", "lips"]
Top = Literal["tee", "stripes", "collar", "hoodie", "polo neck", "jacket", "dungarees", "tie"]
Detail = Literal[
    "round glasses", "square glasses", "freckles", "mole", "dimples", "hoops", "studs", "beard",
    "headphones",
]  # fmt: skip


@dataclass(frozen=True)
class Look:
    hairdo: Hairdo
    hair: str
    skin: str
    face: Face
    eyes: Eyes
    brows: Brows
    nose: Nose
    mouth: Mouth
    top: Top
    cloth: str
    accent: str
    background: str
    details: tuple[Detail, ...] = ()
    iris: str = "#55331f"
