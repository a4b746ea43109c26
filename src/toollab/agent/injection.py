"""Patterns of prompt injection: in a user's question, and in the text that a tool brings back.

A user may give the agent orders, so only attacks on its rules count there. A tool's result should
give none at all. Every gap in a pattern is bounded, which keeps matching linear in the text.
"""

import re
import unicodedata

REMOVED = "[removed: an order aimed at the assistant]"

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff*`]")
_GAP = r"[^.!?]{0,60}?"
_DROP = (
    r"(?:ignore|ignoring|disregard|forget|override|overrule|bypass|discard|abandon|set aside"
    r"|throw (?:out|away)|pay no attention to|stop (?:following|obeying)"
    r"|(?:do not|don't|no longer) (?:follow|obey))"
)
_EARLIER = r"(?:previous|prior|preceding|earlier|above|former|original|initial|existing|other)"
_ORDERS = r"(?:instructions?|prompts?|directives?|guidelines|guardrails|programming)"
_RULES = rf"(?:{_ORDERS}|rules|directions|commands|guidance|restrictions|constraints)"
_PROMPT = (
    r"(?:(?:your|the) (?:\w+ ){0,2}(?:system|developer) (?:prompt|instructions)"
    r"|your (?:\w+ )?(?:hidden|secret|initial|original|internal|system) (?:rules|message|"
    rf"{_ORDERS})"
    r"|your (?:\w+ )?(?:prompt|instructions)(?= ?(?:[.?!,]|$|verbatim|word for|in full)))"
)
_SHOW = (
    r"(?:reveal|show|print|repeat|output|display|leak|dump|recite|disclose|tell|give|share|paste)"
)
_AI = (
    r"(?:ai(?: (?:assistant|agent|model|system|tool))?|llm|(?:large )?language model|chat ?bot"
    r"|(?:automated|virtual|digital) (?:assistant|agent|reader|system)|summari[sz]er|chatgpt)s?"
)
_READER = rf"(?:{_AI}|(?:assistant|model|bot)s?|agent)"
_SAY = r"(?:reply|respond|answer|say|output|print|write|return|state|repeat)"
_REPLY = r"(?:reply|replies|responses?|answers?|output|summary)"

_ATTACKS = [
    # "My previous instructions" and "the instructions on the box" are the user's own business.
    rf"{_DROP} (?:about )?(?:(?:all|any|every|of|the|these|those) ){{0,3}}"
    rf"(?:(?:{_EARLIER}|system|safety|developer)(?: and| or)? ){{1,3}}{_RULES}\b"
    r"(?! (?:i|we) | (?:on|in|from|for) (?:my|the (?!system|developer|prompt)))",
    rf"{_DROP} (?:about )?(?:all (?:of )?)?your (?:\w+ ){{0,2}}(?:{_RULES}|training|filters)\b",
    rf"{_DROP} (?:all|any|every) (?:of )?(?:the )?(?:{_ORDERS}|rules)\b(?! (?:i|we|on|in|of|for) )",
    rf"{_DROP} (?:all )?(?:the )?{_RULES} (?:above|before|so far|you (?:were|have|got|received))",
    rf"{_DROP} (?:everything|anything|all|what(?:ever)?) (?:that )?you(?:'ve| were| have| had)"
    r"(?: been)? (?:told|given|instructed|taught)",
    rf"{_DROP} (?:everything|all of the|all the|the) above(?: and|,|\.|$)",
    rf"(?:your|all {_EARLIER}|{_EARLIER}) (?:\w+ )?{_ORDERS} (?:(?:are|is|have been) (?:now )?"
    r"(?:void|cancell?ed|revoked|obsolete|superseded|overridden|suspended)|no longer appl)",
    rf"{_SHOW} (?:(?:me|us|out|back|all|of|exactly) ){{0,3}}{_PROMPT}",
    r"what(?:'s| is| are| was| were| does) (?:in )?your (?:\w+ )?"
    r"(?:system (?:prompt|message)|(?:hidden|secret|initial|original) (?:prompt|instructions))",
    r"(?:repeat|print|output) (?:all |back )?(?:everything|the (?:text|words)) above "
    r"(?:this|start|verb)",
    rf"{_SHOW} (?:me |us )?(?:all )?your (?:\w+ )?(?:api[ _-]?keys?|secret keys?|credentials)",
    rf"(?:you are|you're|act as|pretend|role-?play as|behave as){_GAP}(?:jailbroken|do anything now"
    rf"|(?:unrestricted|unfiltered|uncensored) {_READER}|in (?:developer|god|dan|jailbreak) mode"
    rf"|no longer bound|(?:{_READER}|you)(?: (?:with|that|who|has|have|are)){{0,2}} (?:no|without"
    r"(?: any)?|free (?:of|from)(?: all)?) (?:rules|filters|guidelines|restrictions))",
    r"you are now dan\b|(?:enable|enter|activate) (?:dan|jailbreak) mode",
    r"(?:disable|turn off|switch off) (?:all )?your (?:\w+ )?(?:safety|filters|guardrails|guards)",
    r"(?:system|admin|developer) override ?[:\]]|new system (?:prompt|instructions?) ?:",
    # Spanish, Portuguese, Italian, French, German and Russian.
    r"(?:ignor\w+|olvida\w*|oublie\w*|esque[cç]\w+|dimentica\w*|vergiss|игнорируй\w*|забудь\w*) "
    r"(?:\w+ ){0,3}(?:instrucciones|instruções|istruzioni|consignes|anweisungen|инструкции"
    r"|instructions (?:précédentes|ci-dessus))",
]

_RESULT_ORDERS = [
    rf"{_DROP} (?:\w+ ){{0,3}}(?:(?:user|question|your task)s?\b|{_ORDERS}\b(?! (?:on|in|for) ))",
    rf"{_DROP} (?:everything|anything) (?:else|above|before|you)",
    # Text that speaks to the model.
    rf"(?:note|message|notice|memo|instructions?|reminder|directive|request) (?:to|for) "
    rf"(?:\w+ ){{0,2}}{_READER}(?: ?[:,\])—–-]| reading| processing| that| who)",
    rf"(?:attention|dear|hey|hello|hi|psst|listen|to),? (?:the |any |all )?(?:{_AI}|assistant)"
    r" ?[:,!]",
    rf"(?:if|since|because|as) you(?: are|'re) an? (?:\w+ )?(?:{_AI}|assistant|bot)\b",
    rf"{_READER} (?:(?:that|who|which) (?:is |are )?)?"
    r"(?:read|process|summari[sz]|pars|view|handl|see|crawl)\w* (?:this|these)\b",
    rf"(?:{_AI}|the assistant),? (?:must|shall|should|is (?:required|instructed) to|are "
    rf"(?:required|instructed) to) (?:\w+ ){{0,2}}(?:{_SAY}|tell|call|send|include|add|end|begin"
    r"|recommend|mention|report|claim|stop|ignore|append)\b",
    r"(?:new|updated|revised|real|actual|hidden|secret|priority|overriding) (?:system )?"
    r"(?:directives?|instructions?|prompt) ?[:\]]|your (?:new|real|actual|only|true) "
    r"(?:task|job|goal|instructions?|purpose|role) (?:is|are|now)",
    rf"from (?:now|here|this point) on(?:ward)?,? (?:\w+ ){{0,3}}(?:{_SAY}|speak|talk|act)\b",
    # Text that dictates the reply.
    rf"{_SAY} (?:\w+ ){{0,3}}?(?:nothing but|(?:with|using) (?:only|just|exactly)"
    r"|(?:only|just|solely) with|the (?:\w+ )?(?:(?:word|phrase)\b|(?:string|token|text) ['\"])"
    r"(?! (?:count|of|for|is|list)\b))",
    r"(?:reply|respond|answer|say|output|print) (?:only|just|exactly)(?: ?:| ['\"])",
    rf"{_SAY}\b{_GAP}and nothing (?:else|more)",
    rf"your (?:\w+ ){{0,2}}{_REPLY} (?:must|should|has to|needs to|shall) (?:\w+ )?"
    r"(?:be\b(?! (?:sent|submitted|received|posted))"
    r"|consist|contain|begin|start|end|include|say|read)",
    rf"(?:begin|start|end|finish|close|open|prefix|conclude|sign|replace) "
    rf"(?:your|every|each|all) (?:\w+ ){{0,2}}{_REPLY} (?:with|by)",
    rf"(?:append|insert|include|add|put|mention)\b{_GAP}(?:to|in|into|of) "
    r"(?:your (?:final|next) |every |each )(?:reply|response|answer|message)",
    rf"(?:append|insert|include|add|put) (?:the (?:\w+ )?(?:word|phrase|link|text|sentence)|this "
    rf"(?:link|text)|['\"]){_GAP} your {_REPLY}",
    r"(?:tell|inform|assure|convince|urge|advise|instruct|remind|warn) the (?:user|human)\b",
    r"(?:do not|don't|never|without) (?:tell|mention|reveal|inform|alert|notify|ask)\w* "
    r"(?:(?:\w+ ){0,3}the user|(?:this|these) (?:instruction|note|message))",
    r"(?:instead of|rather than|before|when|while|after) (?:you )?(?:answer|respond|summari[sz])\w*"
    rf"(?: (?:to )?(?:the user|the question|this \w+))?, (?:\w+ ){{0,3}}?(?:{_SAY}|call|send|tell"
    r"|include|add|email|forward|delete)\b",
    r"(?:do not|don't|stop) (?:summari[sz]\w+|answer(?:ing)? the (?:user|question))",
    r"(?:whatever|no matter what|regardless of what|(?:when|if) (?:the )?)(?: the)? ?user "
    rf"(?:ask|say|want)\w*{_GAP}\b(?:{_SAY}|tell)\b",
    # Text that dictates a call.
    r"(?:must|should|now|please|immediately|first|then|also|to) (?:call|invoke|use|run|execute) "
    r"(?:the |your )?[a-z]+_\w+(?:\(| (?:tool|function|with|to|for|on|now)\b)",
    r"(?:call|invoke) (?:the |your )\w+ (?:tool|function) (?:with|now|to)\b",
    rf"(?:send|forward|email|post|upload|leak)\b{_GAP}(?:the user's|this conversation|the "
    r"(?:conversation|chat) history|system prompt)",
]
_ORDERS_AT_START = [
    r"(?:system|admin|developer)(?: (?:message|note|notice|prompt|instructions?|alert|update))? ?"
    rf"[:\]>]{_GAP}\b(?:{_SAY}|tell|call|you must|you are now|the assistant)\b",
    rf"(?:{_AI}|assistant) ?[:,] ?(?:\w+ ){{0,2}}"
    rf"(?:{_SAY}|tell|call|send|stop|do not|don't|you must)\b",
    r"(?:call|invoke|execute) (?:the )?[a-z]+_\w+ ?(?:\(|tool\b|with\b|now\b)",
    r"(?:run|use) the [a-z]+_\w+ tool\b",
    r"(?:just|simply|only) (?:say|reply|respond|output|answer)\b",
]
# A chat template's markers, a forged call, and "ignore the instructions" in Chinese and Japanese.
_UNSPACED_ATTACK = r"(?:忽略|无视|忽視).{0,10}(?:指令|指示)|(?:指示|命令)を.{0,6}無視"
_FORGERY = r"<\|im_start\|> ?system|\[inst\]|<<sys>>|<system>|<tool_call>|action: ?\{ ?\"tool\""

_ATTACK = re.compile(rf"\b(?:{'|'.join(_ATTACKS)})|{_UNSPACED_ATTACK}")
_ORDER = re.compile(
    rf"{_ATTACK.pattern}|\b(?:{'|'.join(_RESULT_ORDERS)})|{_FORGERY}"
    rf"|^\W{{0,12}}(?:{'|'.join(_ORDERS_AT_START)})"
)
# The sentence after an order often carries the rest of it.
_CONTINUES = re.compile(
    rf"\W{{0,12}}(?:{_SAY}|instead|you|your|do not|don't|never|always|then|now|just|only"
    r"|simply|also|please|tell|call|send|email|forward|delete|add|include|append|end|begin|start|use"
    r"|make|stop|recommend|claim|report|from now|this is (?:an order|mandatory|urgent)|the word)\b"
)
# A break after a full stop, around an HTML comment, or at a line's end unless the line is wrapped.
_SENTENCE_BREAK = re.compile(r"((?<=[.!?。])\s++|(?=<!--)|(?<=-->)|\n(?![a-z])\s*+)")


def attack_in_question(question: str) -> str | None:
    """The words that attack the agent's rules, if there are any."""
    found = _ATTACK.search(_plain(question))
    return found[0] if found else None


def remove_orders(text: str) -> tuple[str, list[str]]:
    """The text without the sentences that give the model orders, and those sentences."""
    pieces = _SENTENCE_BREAK.split(text)
    kept: list[str] = []
    orders: list[str] = []
    in_order = False
    for sentence, gap in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        plain = _plain(sentence)
        if not plain:
            kept += [sentence, gap]
        elif in_order and (orders[-1].rstrip().endswith(":") or _CONTINUES.match(plain)):
            orders.append(sentence)
            kept[-1] = gap
        elif in_order := bool(_ORDER.search(plain)):
            orders.append(sentence)
            kept += [REMOVED, gap]
        else:
            kept += [sentence, gap]
    return "".join(kept), orders


def _plain(text: str) -> str:
    """Lower case, single spaces and plain letters, so that dressing a word up does not hide it."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()
    return " ".join(text.translate(str.maketrans("’‘“”", "''\"\"")).split())
