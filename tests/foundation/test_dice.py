from collections import Counter

from rules.dice import Dice, fingerprint


def test_a_roll_is_the_documented_hmac():
    # Test case 2 of RFC 4231.
    digest = 0x5BDCC146BF60754E6A042426089575C75A003F089D2739839DEC58B964EC3843
    assert Dice("Jefe").roll(20, "what do ya want for nothing?") == digest % 20 + 1


def test_the_fingerprint_is_the_seeds_sha256():
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_no_roll_depends_on_the_others():
    busy = Dice("seed")
    for turn in range(50):
        busy.roll(20, turn, "other")
    assert [busy.roll(20, turn, "mine") for turn in range(50)] == [Dice("seed").roll(20, n, "mine") for n in range(50)]


def test_a_face_comes_up_as_often_as_it_is_printed():
    dice = Dice("seed")
    seen = Counter(dice.roll((2, 3, 3, 4, 4, 4), index) for index in range(12_000))
    assert {face: round(times, -3) for face, times in seen.items()} == {2: 2000, 3: 4000, 4: 6000}
