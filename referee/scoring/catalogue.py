"""Every scorer and ending, by the name that a rule file gives it. Only those that a game uses are imported."""

SCORERS = {
    "winner": "referee.scoring.winner:Winner",
    "first-out": "referee.scoring.winner:FirstOut",
    "hands-left": "referee.scoring.hands_left:HandsLeft",
    "hands-left-doubled": "referee.scoring.one_turn:OneTurnDoubles",
    "knock": "referee.scoring.knock.own_counts:OwnCounts",
    "knock-difference": "referee.scoring.knock.difference:Difference",
    "card-points": "referee.scoring.card_points:CardPoints",
    "team-bids": "referee.scoring.bids:TeamBids",
    "exact-bids": "referee.scoring.bids:ExactBids",
    "most-sets": "referee.scoring.most_sets:MostSets",
    "most-cards": "referee.scoring.most_cards:MostCards",
    "loser": "referee.scoring.loser:Loser",
    "letters": "referee.scoring.letters:Letters",
    "fewer-places": "referee.scoring.fewer_places:FewerPlaces",
    "fewer-cards": "referee.scoring.fewer_cards:FewerCards",
    "cards-up": "referee.scoring.cards_up:CardsUp",
    "tally": "referee.scoring.tally:Tally",
    "pad": "referee.scoring.pad:Pad",
}

ENDINGS = {
    "one-deal": "referee.scoring.endings:OneDeal",
    "totals": "referee.scoring.endings:Totals",
    "last-in": "referee.scoring.endings:LastIn",
    "spelling": "referee.scoring.letters:Spelling",
    "own-goals": "referee.scoring.own_goals:OwnGoals",
}
