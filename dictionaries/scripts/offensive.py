"""Slurs, which are never suggested, and obscenities, which films use far more than people type."""

import re

OBSCENE = re.compile(
    r"fuck|shit|cunt|bitch|asshole|whore|slut|^(cock|dick|puss)(s|y|ies|head|sucker)?s?$"
    r"|^бля|пизд|^(на|по|о|ни|до)?ху[йеёяи]|^(за|у|на|вы|по|про|до|отъ|съ|разъ)?[её]б[аеёилну]"
    r"|^муда[кч]|^сук[аиуе]$|^суч[ак]|дерьм|^трах[ан]|^шлюх|^ублюд|^задниц|^жоп|^говн"
)
OBSCENE_DISCOUNT = 0.15

ENGLISH_SLURS = """
    abo beaner chinaman chinamen chink chinky coolie coon dago darkey darkie darky dyke fag faggot
    faggoty faggy golliwog gook gyp gypped half-breed halfbreed heeb homo honkey honkie honky hymie
    injun jap jigaboo kaffir kike kraut lesbo mongoloid mulatto negress negro negroid nigga niggah
    niggaz nigger niggering paki pickaninny pikey polack poof poofter raghead redskin retard
    retarded sambo sheeny shemale spastic spaz spic spick squaw towelhead trannie tranny wetback
    whitey wog wop yid zipperhead
""".split()  # noqa: SIM905

RUSSIAN_SLURS = """
    гомик гомосек даун жид жидовка жидовский жидяра жидёнок кацап кацапка китаёза косоглазый
    лесбуха москаль нигер ниггер нигга ниггерский педик педераст педрила пидар пидарас пидор
    пидорас пидорок пидорский пиндос узкоглазый хач хачик хохол хохлушка хохляцкий черножопый
    черномазый чурка чучмек
""".split()  # noqa: SIM905


def english_slur_forms() -> set[str]:
    """Each slur with its plural and possessive."""

    def plural(word: str) -> str:
        if word.endswith("y") and not word.endswith("ey"):
            return word[:-1] + "ies"
        return word + ("es" if word.endswith(("ss", "negro", "dago", "mulatto")) else "s")

    nouns = [word for word in ENGLISH_SLURS if not word.endswith(("ed", "ing", "man", "men", "z"))]
    return {*ENGLISH_SLURS, *map(plural, nouns), *(f"{noun}'s" for noun in nouns)}
