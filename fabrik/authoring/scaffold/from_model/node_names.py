"""What a node's name says that it is, and how that reads on screen."""

import re
import unicodedata
from typing import Literal

Role = Literal[
    "", "door", "cover", "screw", "button", "lever", "knob", "plug", "dirt",
    "battery", "fuse", "part", "bulb", "lamp", "fan", "speaker", "body",
]  # fmt: skip

_WORDS: dict[Role, str] = {
    "door": "door lid hatch flap porte couvercle trappe tur deckel klappe puerta tapa дверь дверца крышка "
    "扉 ドア 蓋 ふた 门 盖",
    "cover": "cover plate panel backplate backpanel faceplate hood drawer cap capot plaque abdeckung "
    "ruckwand cubierta панель カバー パネル 面板",
    "screw": "screw bolt vis schraube tornillo винт болт ネジ ねじ 螺丝 螺钉",
    "button": "button btn switch power onoff bouton interrupteur knopf schalter taste boton interruptor "
    "кнопка выключатель ボタン スイッチ 按钮 开关",
    "lever": "lever toggle levier hebel palanca рычаг レバー",
    "knob": "knob dial tuner tuning volume valve molette vanne regler drehknopf ventil perilla регулятор "
    "ручка つまみ ダイヤル 旋钮",
    "plug": "plug connector lead jack fiche stecker enchufe штекер вилка プラグ 插头",
    "dirt": "dirt rust soot corrosion grime clog rouille rost oxido ржавчина грязь 錆 锈",
    "battery": "battery batteries cell accumulator pile batterie akku bateria батарея батарейка аккумулятор "
    "電池 バッテリー 电池",
    "fuse": "fuse fusible sicherung предохранитель ヒューズ 保险丝",
    "part": "motor engine pump board pcb circuit chip amplifier amp relay coil capacitor transformer filter "
    "sensor tube gear belt heater element moteur pompe pumpe platine мотор насос плата モーター 电机",
    "bulb": "bulb ampoule birne gluhbirne bombilla лампочка 電球 灯泡",
    "lamp": "lamp light led indicator screen display headlamp headlight lampe voyant ecran licht leuchte luz "
    "lampara лампа индикатор экран ランプ ライト 灯",
    "fan": "fan propeller rotor blade impeller turntable platter helice ventilateur lufter ventilador "
    "вентилятор ファン 风扇",
    "speaker": "speaker loudspeaker horn parleur lautsprecher altavoz динамик スピーカー 扬声器",
    # After another word, these say that the node only belongs to that thing, as in `fuse_holder`.
    "body": "body case casing housing holder frame base stand handle hinge socket slot bay compartment box "
    "label mount bracket post pole shade guard cage grille grill damage hole supply cord cable",
}
_NO_MEANING = (
    "cube cylinder sphere icosphere uvsphere plane circle cone torus box node object obj mesh geo geometry "
    "poly polysurface pcube pcylinder psphere surface group grp empty default defaultmaterial material mat "
    "lambert phong sm lod low high lp hp untitled null p x y z"
)


def _bare(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c))


_ROLES = {_bare(word): role for role, words in _WORDS.items() for word in words.split()}
_UNSPACED = [word for word in _ROLES if word[0] > "\u3000"]  # Chinese and Japanese


def _split(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return "".join(c if unicodedata.category(c)[0] in "LM" else " " for c in spaced).split()


def words_of(name: str) -> list[str]:
    """`SM_backPlate.001` has `back` and `Plate`."""
    return [word for word in _split(name) if word.lower() not in _NO_MEANING.split()]


def role_of(name: str) -> Role:
    """Its last word that says anything counts, so `battery_cover` is a cover."""
    for word in map(_bare, reversed(_split(name))):
        endings = (each for each in _UNSPACED if word.endswith(each))
        forms = word, word.removesuffix("s"), word.removesuffix("es"), *endings
        if role := next((_ROLES[form] for form in forms if form in _ROLES), None):
            return role
    return ""


def is_plural(name: str) -> bool:
    return any(word.endswith("s") and word not in _ROLES for word in map(_bare, words_of(name)[-1:]))


def label_of(name: str, otherwise: str) -> str:
    label = " ".join(word if word.isupper() and len(word) < 4 else word.lower() for word in words_of(name))
    label = label[:40].strip() if len(label) > 1 or not label.isascii() else otherwise
    return label[0].upper() + label[1:]


def name_of(label: str) -> str:
    """In a device's file: `Power button` is `power_button`."""
    return "".join(c for c in label.lower().replace(" ", "_") if c.isalnum() or c == "_")


def fault_name(name: str, cause: str, role: Role = "") -> str:
    """Of the fault whose `cause`, such as `dead`, is in the part or the control of that name."""
    dead = {"battery": "flat", "fuse": "blown"}.get(role, "dead")
    words = {"dead": dead, "unplugged": "loose", "clogged": "built_up", "misadjusted": "turned"}
    return f"{name}_{words.get(cause, cause)}"
