"""The invented students. Each has a hairstyle or headwear of their own, to be known by."""

from dataclasses import dataclass

from goodguess.classroom.demo import hair
from goodguess.classroom.demo.look import Look
from goodguess.text import language

# Skin
IVORY, PEACH, SAND, HONEY = "#fbdcc6", "#f6cbaa", "#efc096", "#dda578"
AMBER, BRONZE, UMBER, COCOA = "#c98e60", "#b0744a", "#955f3e", "#7c4d34"
# Hair
BLACK, DARK, BROWN, AUBURN = "#26202a", "#3a2722", "#6b432b", "#92402a"
GINGER, BLOND = "#d06c30", "#dfae58"
# Clothes
RED, CORAL, YELLOW, GREEN = "#cc4b40", "#ec8468", "#efb53f", "#4f9468"
TEAL, BLUE, NAVY, PLUM = "#2c8c8e", "#4d7fc4", "#33456f", "#87579b"
# Backgrounds
SKY, MINT, BUTTER, BLUSH, LILAC = "#bcd9ee", "#bfe2cf", "#f7e0a0", "#f6c9c4", "#d7cbec"
# Eyes
SEA, MOSS = "#4a83ad", "#5f8550"


@dataclass(frozen=True)
class Pupil:
    english: str
    chinese: str
    look: Look

    @property
    def name(self) -> str:
        return self.chinese if language() == "zh-hans" else self.english


# fmt: off
CAST = (
    Pupil("Amara Okafor", "安雨晴", Look(
        hair.AFRO, DARK, UMBER, "oval", "lashes", "arched", "broad", "grin", "tee",
        TEAL, YELLOW, BLUSH, ("hoops",))),
    Pupil("Ben Fischer", "白浩然", Look(
        hair.SIDE_PART, BLOND, IVORY, "square", "round", "straight", "straight", "smile", "tie",
        NAVY, RED, SKY, ("square glasses",), iris=SEA)),
    Pupil("Chloe Martin", "陈思琪", Look(
        hair.BERET, BROWN, PEACH, "heart", "lashes", "arched", "button", "lips", "jacket",
        BLUE, RED, MINT, ("mole",), iris=MOSS)),
    Pupil("Diego Rojas", "邓子轩", Look(
        hair.QUIFF, DARK, HONEY, "square", "almond", "bold", "straight", "smirk", "jacket",
        RED, RED, BUTTER)),
    Pupil("Elif Demir", "丁若曦", Look(
        hair.WAVES, AUBURN, SAND, "oval", "lashes", "straight", "straight", "grin", "polo neck",
        GREEN, GREEN, LILAC)),
    Pupil("Finn Larsen", "方一鸣", Look(
        hair.CURLS, GINGER, IVORY, "round", "laughing", "raised", "button", "laugh", "hoodie",
        BLUE, BLUE, MINT, ("freckles",))),
    Pupil("Grace Mensah", "高欣怡", Look(
        hair.PUFFS, BLACK, COCOA, "round", "lashes", "raised", "broad", "laugh", "dungarees",
        CORAL, TEAL, BUTTER, ("studs",))),
    Pupil("Hiro Tanaka", "何俊杰", Look(
        hair.SPIKES, BLACK, SAND, "heart", "almond", "straight", "button", "grin", "tee",
        YELLOW, RED, SKY, ("headphones",))),
    Pupil("Ingrid Berg", "黄诗涵", Look(
        hair.PLAITS, BLOND, IVORY, "oval", "round", "arched", "button", "smile", "collar",
        TEAL, RED, BLUSH, ("freckles",), iris=SEA)),
    Pupil("Jamal Wright", "江天佑", Look(
        hair.FLAT_TOP, BLACK, UMBER, "long", "round", "straight", "broad", "grin", "collar",
        PLUM, PLUM, MINT)),
    Pupil("Kavya Nair", "孔嘉宁", Look(
        hair.SIDE_PLAIT, BLACK, BRONZE, "oval", "lashes", "arched", "straight", "lips", "tee",
        RED, YELLOW, SKY, ("studs",))),
    Pupil("Luca Romano", "李明哲", Look(
        hair.BEANIE, BROWN, PEACH, "long", "round", "bold", "straight", "smile", "jacket",
        GREEN, CORAL, LILAC)),
    Pupil("Maryam Haddad", "马静雅", Look(
        hair.HIJAB, DARK, HONEY, "oval", "lashes", "straight", "straight", "smile", "tee",
        NAVY, TEAL, BUTTER, ("dimples",))),
    Pupil("Noah Cohen", "倪博文", Look(
        hair.CURTAINS, BROWN, PEACH, "heart", "round", "straight", "straight", "smirk", "polo neck",
        YELLOW, NAVY, BLUSH, ("round glasses",))),
    Pupil("Olivia Chen", "欧阳月", Look(
        hair.BOB, BLACK, PEACH, "round", "almond", "arched", "button", "smile", "collar",
        YELLOW, RED, MINT, ("round glasses",))),
    Pupil("Pedro Santos", "彭宇航", Look(
        hair.CAP, DARK, AMBER, "round", "round", "bold", "broad", "grin", "stripes",
        GREEN, BLUE, BUTTER)),
    Pupil("Quinn Taylor", "秦可心", Look(
        hair.PIXIE, PLUM, IVORY, "heart", "almond", "raised", "button", "smirk", "jacket",
        NAVY, NAVY, SKY, ("studs",), iris=MOSS)),
    Pupil("Ravi Patel", "任志远", Look(
        hair.BUZZ, BLACK, AMBER, "square", "almond", "bold", "straight", "grin", "hoodie",
        RED, RED, LILAC, ("beard",))),
    Pupil("Sofia Reyes", "孙梦瑶", Look(
        hair.BUN, DARK, HONEY, "heart", "lashes", "arched", "button", "grin", "stripes",
        CORAL, TEAL, MINT, ("square glasses",))),
    Pupil("Temi Bello", "唐思源", Look(
        hair.LOCS, DARK, BRONZE, "long", "almond", "straight", "broad", "smile", "tee",
        GREEN, YELLOW, BLUSH)),
    Pupil("Uma Thapa", "王语桐", Look(
        hair.LONG, BLACK, SAND, "oval", "almond", "straight", "button", "lips", "dungarees",
        YELLOW, BLUE, LILAC)),
    Pupil("Vinh Tran", "吴小乐", Look(
        hair.BOWL, DARK, SAND, "round", "round", "raised", "button", "grin", "tie",
        GREEN, YELLOW, BUTTER, ("dimples",))),
    Pupil("Yara Costa", "许悦然", Look(
        hair.RINGLETS, BROWN, AMBER, "heart", "round", "arched", "broad", "grin", "tee",
        PLUM, PLUM, SKY, ("freckles",))),
    Pupil("Zoe Novak", "张晓萌", Look(
        hair.PONYTAIL, GINGER, PEACH, "oval", "laughing", "arched", "button", "laugh", "hoodie",
        TEAL, YELLOW, LILAC)),
)
# fmt: on
