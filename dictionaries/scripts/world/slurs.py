"""Slurs against groups of people, which a pack marks so that they are never suggested.

The patterns are model-written, and are matched against each language's word list to find the
inflected forms. A word whose usual sense is harmless, such as Spanish `negro`, is left out.
"""

import re
from collections.abc import Iterable

from .languages import Language

ENGLISH = r"nigg(er|a|ah)[sz]? faggots? chinks? gooks? wetbacks? trann(y|ies) ragheads?"

PATTERNS = {
    "bg": """
        педерас.* педер(ът|и|уга) мангал(и|ите) рязан(ите|яци) чифут.* чернилк.*
        нег(ър|ри|рите|ъра|ро) обратняк.* жълтур.* дебил.* олигофрен.* монголоид.* манаф.*
    """,
    "ca": """
        maric(a|ó|ons|ón|ones|onada) marietes sudac(a|es) negrat(a|es) xarneg(o|os|a|ues)
        subnormals? mong[oò]lic.* bollera bolleres tortiller(a|es) panchitos? bujarr.*
    """,
    "cs": """
        negr(a|i|u|em|ů|y|ovi|ům|ech)? negře buz(na|ny|no|nu|nou|en|ík.*|erant.*|íci) tepl(ouš).*
        cig(oš|án|án[iůuye]|ána|áne) čmoud.* rákosní[kc].* židá[kc].* retard(i|e|a|ů)? mongoloid.*
        šikmook.* černá[ck].* transk[ayou]
    """,
    "da": """
        neger(en|ens|e)? negre(ne)? nigger.* perker.* bøsserøv.* svans(en|er|erne) svanset
        lebbe(n|r|rne)? skævøje.* spasser.* mongol(en|er|erne)? jødesvin.* sigøjner.*
    """,
    "de": """
        neger(s|n|in|innen|lein)? nigger[sn]? kana[ck]+en? schwuchteln? tunten? zigeuner.*
        schlitzaugen? polacken? itaker.* judensau.* mongos? spast(i|is|en)? transen? kaffern?
        kümmeltürken? japse?n? bimbos? fidschis? kampflesben? kameltreiber.*
    """,
    "el": """
        πούστ(ης|η|ηδες|ηδων|ρα|ρες) πουστ(άρα|ράκι|ράκια|άρες) αράπ(ης|η|ηδες|ηδων) αραπίνα
        νέγρ(ος|ο|οι|ου|ους|ων|α|ες) γύφτ(ος|ο|οι|ου|ους|ισσα|ων) αδερφάρ(α|ες) σχιστομάτ.*
        κιτρινιάρ.* μογγολάκι.* τραβέλι.* εβραιόσκυλ.* σκυλάραπ.*
    """,
    "es": """
        maric(a|as|ón|on|ones|ona|onas|onazo|oncito|onada|onadas) sudacas? negratas? bolleras?
        tortilleras? subnormal(es)? mong[oó]lic[oa]s? travelos? panchitos? bujarr(a|ón|ones) jotos?
        sarasas? machorras? marimachos? moracos? mayates? frijoleros?
    """,
    "et": """
        neeg(er|ri.*|reid) pede(d|t|sid|de|le|ga|ks|rast.*)? tibla.* pilusilm.* murjan.* debiil.*
        juudirai?s.* värdja[sd]
    """,
    "fi": """
        neeker.* nekru.* hintti.* hint(in|it|eille|tejä) hintar.* ryss(ä|än|ät|iä|ien|ää)
        mutakuono.* manne(t|n|ja)? vinosilm.* rättipä.* jutku.* lepakkolesb.* homottel.* vajak.*
    """,
    "fr": """
        n[eè]gr(e|es|o|os) négr(o|os|esse|esses|illon|illons) bougnoul(e|es|s)? pédés? pd tapettes?
        tarlouzes? tafioles? gouines? youpin(e|s|es)? bicots? bamboulas? chinetoques? niakou[eé]s?
        travelos? mongolien(ne|s|nes)? ritals? polacks? bridés
    """,
    "hr": """
        peder(a|e|i|u|om|ima|čin.*|ko|sk.*|ušk.*)? crnčug.* crnj[ao]m? cigan(i|a|e|in|ka|ima)?
        šiptar.* balij[aeou].* čifut.* kosook.* retard(i|e|u|a)? mongoloid.* lezbač.* tetkic[aeou]
    """,
    "hu": """
        nigg?er.* buzi(k|t|kat|nak|val|ja|knak|kkal)? buzeráns.* köcsög(ök|öt|nek)? ratyi.* bibsi.*
        biboldó.* ferdeszemű.* homokos(ok)? retardált.* feka fekák.* digó(k|t|kat)?
    """,
    "id": """
        bencong banci maho lesbong negro cokin aseng autis(an)? keling indon
    """,
    "it": """
        negr[oiae] negrett[oiae] froci[oa]? frocett[oi] ricchion[ei] culatton[ei] terron[eia]
        checc(a|he) mongoloid[ei] zingar[oiae] ritardat[oiae] crucc(o|hi) lesbicon[ae]
    """,
    "lt": """
        nigeri(s|ai|o|ų|ui|us|u)? negr(as|ai|o|ų|ui|us|ą|e) pyder.* pider.* pedik.* pederast.*
        čiurk.* žydpalaik.* siauraak.* daun(as|ai) debil.* čigon(as|ai|ų|ė)
    """,
    "lv": """
        nēģer.* niger(is|i|u|a|iem) pediņ.* pederast.* pidar.* žīd(s|i|u|a|iem|us|am) urla[sm]?
        čurk(a|as) šķībac.* debīl.* daun(is|i)
    """,
    "mk": """
        педер(и|от|у|ите|че|ишт.*|ск.*)? црнчуг.* црњ[ао] циган(и|ите|от|ка)? шиптар.* ѓуп.* чифут.*
        косоок.* ретард(и|у|от)? монголоид.* лезбач.*
    """,
    "nl": """
        neger(s|in|innen|tje)? nikker(s|tje)? flikkers? mietjes? spleetog(en|ig) spleetoog
        zwartjoekels? roetmop(pen)? geitenneukers? mongo(ol|len|oltje) zigeuners? poepchinees
    """,
    "no": """
        neger(en|e|ne)? negre(ne)? nigger.* soper(e|en|ne)? pakkis.* svarting.* degos.* guling.*
        mongo(er|en|loid)? sigøyner.* jødesvin.* skjevøy.* rompis.* lappjæv.*
    """,
    "pl": """
        czarnuch.* pedał(em|ów|ami|om|ku|ek)? ciot(a|o|y|ę|ą) asfalci.* żydek żyd(ki|ka|ków)
        ciapat.* żółt(ek|ki|ków|kiem) lesb(a|y|o|ę|ą) mongoł.* kacap.* downie
    """,
    "pt": """
        viad(o|os|inho|inhos|agem) paneleir.* boiolas? bichona.* bichinhas? maricas? crioul[oa]s?
        sapatão sapatonas? travecos? retardad[oa]s? mongol[oó]ides? pretalhada japas? monhés?
    """,
    "ro": """
        poponar.* bulangi.* cioroi.* ciorilor negrote.* jidan.* țigan(i|ii|ul|ule|ilor|că)? bozgor.*
        retarda[tț].* mongoloi[dz].* găozar.* fătălă.*
    """,
    "sk": """
        neger negr(a|i|ov|om|ovi|och) buzerant.* buzn[aeyuo].* buzí[kc].* teploš.* cigo[šň].*
        cigá[nň](i|ov|a|ka)? židá[kc].* šikmook.* retard(i|a|ov)? mongoloid.*
    """,
    "sl": """
        peder(a|i|ji|ja|jev|ju|ček|čki|sk.*)? pedr(a|i|e|ov|u|om) črnuh.* zamor(ec|ci|ca|cev|ce)
        čefur.* cigan(i|a|e|ka|ov)? šiptar.* čifut.* poševnook.* retard(i|a)? lezb[aeo]
    """,
    "sv": """
        neger(n|ns)? negr(er|erna|ess) nigger.* blatt(e|en|ar|arna) svartskall.* bögjäv.*
        fjoll(a|an|or) zigenar.* guling.* mongo(n|t)? judesvin.* lappjäv.* transa(n)?
    """,
    "tr": """
        ibne.* nonoş.* götveren.* kıro(lar)? çingene.* gavur.* gâvur.* çıfıt.* marsık gerizekalı.*
        mongol(lar)? dönmeler oğlancı.* puşt(lar|un|u)?
    """,
    "uk": """
        жид(и|а|ів|ам|ом|у|івка|яра)? ніггер.* нігер(и|ів|ам) п[іие]д[оа]р.* педик(и|а|ів|ом)?
        педераст.* хохол хохл.* кацап.* москал.* чурк[аиу] хач(і|ик.*)? гомик.* гомік.* даун(и|ів)?
        чорнома[зс].* вузькоок.*
    """,
}


def among(language: Language, words: Iterable[str]) -> list[str]:
    pattern = re.compile("|".join(f"{PATTERNS[language.code]} {ENGLISH}".split()))
    return sorted(word for word in words if pattern.fullmatch(language.lower(word)))
