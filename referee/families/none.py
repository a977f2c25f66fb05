"""No moves and no cards: the family of a plain score pad."""

from referee.cards.pack import make_pack
from referee.model import Deal, Table
from referee.parts.family import Family


class NoFamily(Family[None]):
    """No moves to enter, and no cards to set up."""

    declares = ()
    cites = ()
    takes_turns = False

    def deal(self, table: Table) -> Deal:
        return Deal(make_pack(0), (0,) * len(table.names), 0)

    def announce(self, table: Table, deal: Deal) -> str:
        return ""

    def new_board(self, table: Table, deal: Deal) -> None:
        return None
