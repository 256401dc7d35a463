"""The proof of a whole game agrees with a walk of all its real machines."""

from tests.game.proof.comparison import compare_seeds


def test_the_proof_agrees_with_brute_force_on_random_games(tmp_path):
    counts, disagreements = compare_seeds(30, 0, tmp_path)
    assert disagreements == {}
    assert min(counts[kind] for kind in ("proven", "soft-lock", "broken-rule", "with a race")) >= 3
