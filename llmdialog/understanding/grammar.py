"""The dialect as GBNF, for one set of tables. It keeps names right and leaves values free."""

from collections.abc import Iterable, Sequence

from llmdialog.ontology.model import Domain, sql_name
from llmdialog.understanding.statements import Act


def _any_of(names: Iterable[str]) -> str:
    return "(" + " | ".join(f'"{name}"' for name in names) + ")"


def grammar(domains: Sequence[Domain]) -> str:
    rules = [
        'root ::= statement ("\\n" statement)? ("\\n" statement)? ("\\n" statement)?',
        f'statement ::= ({" | ".join(["call", *(f"table{i}" for i in range(len(domains)))])}) ";"',
        f'call ::= "CALL " ({_any_of(Act)} | "pick(" ("-1" | [1-9]) ")")',
        'words ::= "\'" ([^\'\\n] | "\'\'")+ "\'"',
    ]
    references = [f"{sql_name(d.name)}.{sql_name(slot)}" for d in domains for slot in d.slots]
    rules.append(f"value ::= words | {_any_of(['ANY', 'NULL', *references])}")
    for i, domain in enumerate(domains):
        table, slots = sql_name(domain.name), [sql_name(name) for name in domain.slots]
        clauses = [_any_of(f"intent='{sql_name(name)}'" for name in domain.intents)]
        if slots:
            # Any column takes a bound, or a model that has begun `price<='cheap'` is forced into `<>`.
            clauses.append(f'{_any_of(slots)} ("=" value | ("<>" | "<=" | ">=") words)')
        rules.append(f"set{i} ::= {' | '.join(clauses)}")
        forms = [f'"UPDATE {table} SET " set{i} (", " set{i})*']
        if slots:
            rules.append(f"column{i} ::= {_any_of([*slots, *map(sql_name, domain.info)])}")
            forms.append(
                f'"SELECT " ("*" | column{i} (", " column{i})? (", " column{i})?) " FROM {table}"'
                f' (" WHERE " {_any_of(slots)} "=" words)? (" ORDER BY " column{i} " DESC"?)?'
            )
        rules.append(f"table{i} ::= {' | '.join(forms)}")
    return "\n".join(rules) + "\n"
