"""The words by which a gamebook is recognised in each language, as regular expressions that ignore case."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from typing import NamedTuple


class Phrasebook(NamedTuple):
    """One language's words. The last five are shown to the player, and are not patterns."""

    code: str
    #: Frequent words that tell the language from the others.
    frequent: str
    #: What a section is called.
    section: str
    #: What comes before a section's number, or before its name and number: "turn back to".
    turn_to: str
    #: The same where it often means something else: "see".
    see: str
    #: What is left of that in a second reference: "or *to* 12".
    to: str
    #: Words that join two choices, or lead up to a reference.
    joining: str
    condition: str
    otherwise: str
    if_so: str
    #: The start of a choice that leaves an action when it is taken away. Group 1, if there is one, is the action.
    wish: str
    #: The same, where it may come after other words and lead to several choices.
    offer: str
    #: Words that, after a number, show that it is no section's.
    units: str
    next_page: str
    dice: str
    fight: str
    scores: str
    #: A reference whose number the reader has to work out or remember.
    computed: str
    go_on: str
    yes: str
    no: str
    introduction: str
    the_end: str


ENGLISH = Phrasebook(
    code="en",
    frequent="the you and your with",
    section=r"section|paragraph|para\.?|page|p\.|entry|scene|step|passage|reference|chapter|number|no\.",
    turn_to=r"(?:(?:turn|go|return|proceed|skip|jump|flip|refer|continue)(?:ing)?|(?:move|head|carry|read) (?:on|back))"
    r"(?: (?:back|on|over|now|ahead|forward|straight|directly|immediately|instead|at once|quickly|reading))*"
    r" (?:to|at|from)|continue (?:with|on|in)|goto|back to",
    see="see|read|turn|go|(?:move|head|advance) to",
    to="to",
    joining="or else|or|and|but|then|now|so|either|alternatively|finally|please|by|in which case"
    "|you (?:must|should|may|can|(?:will )?have to|are free to)",
    condition="if|should you|unless|when|once|on a",
    otherwise="otherwise|if not|else|failing that|if you (?:do not|don['’]t|lose|fail(?:ed)?)",
    if_so="if (?:so|yes|you do(?: so| this| that)?|you (?:wish|want|decide|choose) to(?: do (?:so|this|that))?)"
    "|to do (?:so|this)",
    wish=r"(?:if|should) you(?: (?:still|now|instead))?(?: (?:want|wish|decide|choose|prefer|opt|elect|intend) to"
    r"|(?: would|['’]d) (?:rather|sooner|(?:like|prefer) to)) |(?:in order )?to (?!(?:the|your|an?) )"
    r"|if you (?=(?:go|take|open|attack|run|enter|climb|follow|head|leave|wait|stay|try|ask|search|hide|flee|swim"
    r"|knock|accept|refuse|continue|walk|ignore|examine|cross|jump|look)\b)",
    offer=r"(?:will|do|would|shall) you(?! (?:have|possess|own|know|still have)\b)(?: (?:now|rather|instead|either))*"
    r"(?: (?:want|wish|like|prefer|choose|decide) to)?|you (?:can|may|could|might)(?! (?:not|see|hear|smell)\b)"
    r"(?: (?:now|either|also|instead|only))*(?: (?:choose|decide) to)?|whether to|(?:you must )?either",
    units="points?|gold|coins?|pieces?|stamina|skill|luck|health|hp|times|o['’]clock|[ap]m|percent|feet|met(?:re|er)s"
    r"|miles|yards|paces|degrees|minutes|hours|days|years|\w+ (?:street|road|lane|avenue)"
    r"|(?:different |more |other )?(?!as\b|this|thus|unless|across|\w+wards|regardless|perhaps|plus)(?-i:[a-z]+s)",
    next_page="(?:go|turn|continue|read)(?: on)?(?: to| on| with)? the next (?:page|section|paragraph)"
    "|turn (?:over|the page)",
    dice=r"(?:roll|throw)\w* (?:\w+ ){0,2}(?:die|dice)|if you roll|test your \w+|random number|(?:toss|flip) a coin",
    fight=r"(?:skill|attack|strength)\W+\d+\W+(?:stamina|endurance|health|hp)\W+\d+|(?:attack|combat) round",
    scores=r"(?:lose|gain|regain|add|deduct|restore|subtract) (?:\d+|one|two|three|four) (?:\w+ ){0,2}"
    "(?:points?|stamina|skill|luck|endurance|health|hp)|(?:adventure|character) sheet|action chart",
    computed=r"(?:turn|go|return)(?: back)? to (?:that|this|the(?: \w+){0,2}) (?:section|paragraph|reference|number)"
    r"(?! \d)|(?:add|subtract|deduct) [^.]{0,60}(?:section|paragraph|reference)"
    r"|(?:turn|go) to (?:section|paragraph|page) (?:one|two|three|four|five|six|seven|eight|nine|ten|\w+(?:teen|ty))",
    go_on="Continue",
    yes="Yes",
    no="No",
    introduction="Introduction",
    the_end="The end",
)
FRENCH = Phrasebook(
    code="fr",
    frequent="vous les et une dans est",
    section="paragraphe|section|page|chapitre|numéro|n°",
    turn_to=r"(?:rendez[- ]{1,2}vous|rends-toi|(?:vous|te) rend(?:re|ant|ez|rez)|allez|aller|allant|va|passez|passe"
    r"|retournez|retourne|revenez|reviens|continuez|continue|poursuivez|reportez-vous|rdv)"
    r"(?: (?:alors|ensuite|maintenant|directement|donc|immédiatement|plutôt|enfin|dans ce cas|à présent|pour cela))*"
    " (?:au|à la|en)",
    see="voir|voyez|lisez|lis|(?:rendez-vous|allez) à|au",
    to="au|à la",
    joining="ou bien|ou encore|ou|et|mais|puis|alors|enfin|ensuite|maintenant|soit|en|dans ce cas"
    "|vous (?:pouvez|devez)",
    condition="si|s['’]ils?|lorsque|quand",
    otherwise="sinon|autrement|dans le cas contraire|si ce n['’]est pas le cas",
    if_so="si oui|si c['’]est le cas|dans l['’]affirmative",
    wish=r"si (?:vous|tu) (?:voulez|veux|souhaite[sz]|désire[sz]|préf[éè]re[sz]"
    r"|(?:décide[sz]|choisis(?:sez)?)"
    r" d(?:e(?= )|['’])) ?|pour (?=\S+(?:er|ir|re)\b)",
    offer="(?:allez|voulez|souhaitez|préférez|désirez)-vous|(?:veux|vas|préfères)-tu|vous pouvez|tu peux",
    units="points?|pièces?|heures?|h|mètres?|rue|avenue|fois|ans|jours",
    next_page="(?:tournez|tourne) la page|(?:passez|allez|rendez-vous) (?:à la page|au paragraphe) suivante?",
    dice=r"(?:lance[zr]?|jetez|jette) (?:\w+ )?dés?|tente[zr] votre chance|table de hasard",
    fight=r"habileté\W+\d+\W+endurance\W+\d+",
    scores=r"(?:perd|gagn|ajout|récupér|enlev|rédui)\w+ [^.]{0,30}points? d\w*|feuille d['’]aventure",
    computed="(?:au|du) (?:paragraphe|numéro) (?:correspondant|portant|dont|qui|où|d['’]où)",
    go_on="Continuer",
    yes="Oui",
    no="Non",
    introduction="Introduction",
    the_end="Fin",
)
GERMAN = Phrasebook(
    code="de",
    frequent="der und nicht ein dich ist wenn",
    section=r"abschnitt|kapitel|seite|nummer|nr\.|absatz|punkt|station",
    turn_to=r"(?:(?:lies|lest|lesen sie|gehe?|geht|gehen sie|blättere?|springe?|kehre|mache?|fahre?|geht(?: es|['’]?s))"
    r"(?: (?:nun|jetzt|dann|bitte|direkt|sofort|weiter|zurück|fort|vor))*|weiter(?:lesen)?|zurück)"
    " (?:bei|zu[rm]?|mit|auf|nach|in)",
    see="siehe|lies|schlage?",
    to="bei|zu",
    joining="oder|und|aber|dann|so|nun|jetzt|entweder|weiter|fort|zurück",
    condition="wenn|falls|sofern|hast du|bist du|willst du|möchtest du|um",
    otherwise="sonst|ansonsten|andernfalls|anderenfalls|(?:wenn|falls) nicht",
    if_so="(?:wenn|falls) ja",
    wish="(?:wenn|falls) (?:du|ihr|sie) (?:lieber )?(.+) (?:willst|möchtest|wollt|wollen|möchten)$",
    offer="(?:willst|möchtest) du(?: lieber)?|du kannst(?: entweder)?",
    units="punkte?n?|gold\\w*|uhr|meter|mal|jahren?|tagen?|prozent",
    next_page="(?:blättere?|bitte) um(?:blättern)?|weiter auf der nächsten seite",
    dice=r"würf(?:le|elst)|wirf (?:\w+ ){0,2}würfeln?|(?:versuche|teste|prüfe) dein glück",
    fight=r"(?:gewandtheit|geschick\w*)\W+\d+\W+(?:stärke|ausdauer)\W+\d+|kampfrunde",
    scores=r"(?:verlier|erh[aä]lt|zieh|addier)\w* [^.]{0,30}punkte?|abenteuerblatt",
    computed="(?:bei|zu) dem abschnitt|abschnitt mit dieser (?:zahl|nummer)",
    go_on="Weiter",
    yes="Ja",
    no="Nein",
    introduction="Einleitung",
    the_end="Ende",
)
SPANISH = Phrasebook(
    code="es",
    frequent="el los las y quieres pasa hacia",
    section="secci[oó]n|p[aá]gina|p[aá]rrafo|apartado|punto|n[uú]mero|cap[ií]tulo",
    turn_to=r"(?:pas[ae]r?|pasad|pasando|v[eé]|vete|vaya|ir|vuelv[ae]|regres[ae]|dir[ií]gete|salta|sigue|contin[uú]a)"
    r"(?: (?:ahora|entonces|directamente|leyendo))* (?:a la|al|a|en el|en la|en)",
    see="ver|véase|lee|al",
    to="a la|al|a",
    joining="o bien|o|u|y|pero|entonces|ahora|luego",
    condition="si|cuando|en caso de",
    otherwise="si no(?=,|$)|de lo contrario|en (?:caso contrario|otro caso)",
    if_so="si es así|en ese caso|en caso afirmativo",
    wish=r"si (?:quieres|deseas|prefieres|decides|eliges|optas por) |para (?=\S+[aei]r(?:te|l[oae]s?)?\b)",
    offer="(?<=¿)(?:quieres|prefieres|vas a)|puedes",
    units="puntos?|monedas?|horas?|metros?|veces|años|días",
    next_page="(?:pasa|contin[uú]a|sigue) (?:a|en) la (?:página siguiente|siguiente página)",
    dice=r"(?:tira|lanza) (?:\w+ )?dados?|prueba tu suerte",
    fight=r"destreza\W+\d+\W+resistencia\W+\d+",
    scores=r"(?:pierde|gana|resta|suma|recupera)\w* [^.]{0,30}puntos?|hoja de (?:aventura|personaje)",
    computed="(?:sección|página|párrafo) (?:con|de) ese número",
    go_on="Continuar",
    yes="Sí",
    no="No",
    introduction="Introducción",
    the_end="Fin",
)
ITALIAN = Phrasebook(
    code="it",
    frequent="che di della vai per vuoi non è sei",
    section=r"paragrafo|par\.|sezione|pagina|numero|capitolo|punto",
    turn_to=r"(?:va[i'’]?|vado|andate|andare|andando|torna(?:re|te)?|torno|ritorna|prosegui(?:re|te)?|continua|passa"
    r"|procedi|recati|dirigiti|salta|corri)(?: (?:ora|subito|direttamente|pure|allora|invece|quindi))*"
    " (?:all[ao]|al|all['’]|a)",
    see="vedi|leggi(?: il)?|al|all['’]",
    to="al|all['’]|a",
    joining="oppure|o|ed|e|ma|allora|poi|ora|quindi|invece|infine|mentre",
    condition="se|quando",
    otherwise="altrimenti|in caso contrario|se no|sennò",
    if_so="se sì|in tal caso|in questo caso",
    wish=r"se (?:invece )?(?:vuoi|preferisci|desideri|intendi|(?:decidi|scegli) di) "
    r"|per (?=\S+[aei]r(?:e|ti|l[oaie])\b)",
    offer="vuoi|preferisci|puoi",
    units="punt[oi]|monet[ae]|ore|metri|volte|anni|giorni|piano",
    next_page="(?:volta|gira) pagina|al paragrafo (?:successivo|seguente)",
    dice=r"(?:lancia|tira)(?:re)? (?:\w+ )?dad[oi]|tenta la (?:fortuna|sorte)|tabella del destino",
    fight=r"(?:abilità|combattività)\W+\d+\W+resistenza\W+\d+",
    scores=r"(?:perd|guadagn|aggiung|sottra|recuper|togli)\w+ [^.]{0,30}punt[oi]|registro d\w+",
    computed="paragrafo (?:corrispondente|con (?:quel|lo stesso) numero|da cui|di provenienza)",
    go_on="Continua",
    yes="Sì",
    no="No",
    introduction="Introduzione",
    the_end="Fine",
)
PORTUGUESE = Phrasebook(
    code="pt",
    frequent="você não uma os vá quiser em",
    section="se[cç]{1,2}ão|par[aá]grafo|p[aá]gina|n[uú]mero|cap[ií]tulo|referência|item",
    turn_to=r"(?:v[aá]|vai|ir|volt[ea]|sig[ao]|segue|pass[ea]|avan(?:ce|ça)|retorne|prossiga|continu[ea]|vire|pule)"
    r"(?: (?:agora|então|direto|diretamente))* (?:para(?: [oa])?|ao|à|até(?: [oa])?|em|n[oa])",
    see="veja|ver|leia",
    to="para(?: [oa])?|ao",
    joining="ou então|ou|e|mas|então|agora|depois",
    condition="se|caso|quando",
    otherwise="senão|se não(?=,|$)|caso contrário|do contrário",
    if_so="se sim|nesse caso|em caso afirmativo",
    wish=r"(?:se|caso) (?:você )?(?:(?:quiser|preferir|decidir|desejar|escolher)(?:es)?|quer(?:es)?|prefere|queira) "
    r"|para (?=\S+[aei]r\b)",
    offer="você (?:quer|vai|pode|prefere)|podes",
    units="pontos?|moedas?|horas?|metros?|vezes|anos|dias",
    next_page="vire a página|para a (?:próxima página|página seguinte)",
    dice=r"(?:jogue|role|lance|lança) (?:\w+ )?dados?|test[ea] (?:a )?[st]ua sorte",
    fight=r"(?:habilidade|perícia)\W+\d+\W+(?:energia|força)\W+\d+",
    scores=r"(?:per[cd]|ganh|reduz|acrescent|recuper)\w+ [^.]{0,30}pontos?|f(?:olha|icha) de aventura",
    computed="(?:seção|referência|parágrafo) (?:com esse número|correspondente)",
    go_on="Continuar",
    yes="Sim",
    no="Não",
    introduction="Introdução",
    the_end="Fim",
)
RUSSIAN = Phrasebook(
    code="ru",
    frequent="и вы не на если ты в",
    section=r"параграф\w*|глав\w+|страниц\w+|пункт\w*|раздел\w*|номер\w*|стр\.|п\.",
    turn_to=r"(?:(?:перейди|переходи|иди|ступай)(?:те)?|перейти|переход|вернуться|вернувшись"
    r"|(?:верни|обрати)(?:сь|тесь)"
    r"|(?:отправляй|возвращай)(?:ся|тесь))(?: (?:сразу|теперь|обратно))* (?:на|к|в)",
    see=r"см\.|смотри(?:те)?|читай(?:те)?|откро(?:й|йте)|(?:то|тогда)(?: на)?|[-–—]+ ?на",
    to="на|к",
    joining="или же|или|либо|и|а|но|то|тогда|теперь|затем",
    condition="если|когда|чтобы",
    otherwise="иначе|если (?:же )?нет|в противном случае",
    if_so="если да",
    wish=r"если (?:же )?(?:вы |ты )?(?:хотите|хочешь|решите|решишь|решили|предпочитаете) |чтобы ",
    offer="(?:вы |ты )?(?:хотите|хочешь|можете|можешь)(?: ли)?",
    units=r"очк\w+|золот\w+|монет\w*|час\w*|метр\w*|раза?|лет|дн\w+|шаг\w*",
    next_page="переверни(?:те)? страницу",
    dice=r"(?:брось|кинь)(?:те)? (?:\w+ )?кубик\w*|провер\w+ (?:свою )?удачу",
    fight=r"(?:мастерство|ловкость)\W+\d+\W+(?:выносливость|сила)\W+\d+",
    scores=r"(?:теря|потеря|вычт|прибав|добав|восстанов)\w+ [^.]{0,30}(?:выносливост|мастерств|очк)\w+",
    computed=r"(?:прибав|вычт|отним|слож)\w+ [^.]{0,80}параграф\w*|параграф\w* с (?:этим|таким|тем же) номером",
    go_on="Дальше",
    yes="Да",
    no="Нет",
    introduction="Вступление",
    the_end="Конец",
)
PHRASEBOOKS = (ENGLISH, FRENCH, GERMAN, SPANISH, ITALIAN, PORTUGUESE, RUSSIAN)
SECTION_NAMES = "|".join(phrasebook.section for phrasebook in PHRASEBOOKS)
_SAMPLED_CHARACTERS = 200_000


def phrasebook_for(text: str) -> Phrasebook:
    """Give the phrasebook whose frequent words the text uses most."""
    counts = Counter(re.findall(r"\w+", text[:_SAMPLED_CHARACTERS].lower()))
    return max(PHRASEBOOKS, key=lambda phrasebook: sum(counts[word] for word in phrasebook.frequent.split()))


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def starts_with(words: str, text: str) -> bool:
    """Say whether a text starts with one of a phrasebook's entries, after any punctuation."""
    return pattern(rf"\W*(?:{words})(?!\w)").match(text) is not None
