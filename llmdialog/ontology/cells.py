"""A sheet's text as typed values."""

from collections.abc import Mapping

from llmdialog.ontology.model import NUMERIC, Scalar, SlotType
from llmdialog.ontology.sheets import Sheet
from llmdialog.ontology.table import Table
from llmdialog.recognisers.numbers import read_number


def typed_table(sheet: Sheet, types: Mapping[str, SlotType]) -> Table:
    """`types` has the columns that slots filter."""

    def typed(column: str, cell: str) -> Scalar | None:
        if not cell:
            return None
        if types.get(column) == "boolean":
            return cell.lower() in ("yes", "true")
        return read_number(cell) if types.get(column) in NUMERIC else cell

    return Table.from_rows(sheet.header, [list(map(typed, sheet.header, row)) for _, row in sheet.rows])
