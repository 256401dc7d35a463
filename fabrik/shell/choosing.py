"""What keys and hands that answer a question add to each tick's Input."""

from attrs import Factory, evolve, frozen

from fabrik.game.input import Input
from fabrik.game.sight import Sight
from fabrik.shell.choice_hands import ChoiceHands
from fabrik.shell.choice_keys import ChoiceKeys
from fabrik.shell.hand_pointing import Glove


@frozen
class Choosing:
    keys: ChoiceKeys
    hands: ChoiceHands = Factory(ChoiceHands)

    def added(self, controls: Input, sight: Sight, gloves: list[Glove]) -> Input:
        """Once a tick. A fist that is made on the list takes hold of nothing behind it."""
        by_keys, by_hand = self.keys.take(sight), self.hands.take(sight, gloves)
        picked = by_keys or by_hand
        if not (picked or self.hands.busy):
            return controls
        names = [option.name for option in sight.choice.options] if sight.choice else []
        return evolve(
            controls,
            choose=names.index(picked) + 1 if picked in names else 0,
            fists=controls.fists - sum(hand.fist for hand in controls.hands if hand.side in self.hands.busy),
            hands=tuple(
                evolve(hand, fist=False) if hand.side in self.hands.busy else hand for hand in controls.hands
            ),
        )
