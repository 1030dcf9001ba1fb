from tests.race.rules.table import Table, car


def test_a_car_may_change_up_to_two_lanes_and_never_zigzags():
    assert Table(car(10, 0)).roll(3, 6).reachable() == {(16, 0), (15, 1), (15, 2)}
    assert Table(car(10, 1)).roll(3, 6).reachable() == {(16, 0), (16, 1), (16, 2)}


def test_a_fourth_lane_is_out_of_reach_and_two_lanes_are_enough():
    assert Table(car(10), lanes=4).roll(3, 6).reachable() == {(16, 0), (15, 1), (15, 2)}
    assert Table(car(10), lanes=2).roll(3, 6).reachable() == {(16, 0), (15, 1)}


def test_a_car_may_return_to_its_lane_after_overtaking():
    assert Table(car(10), car(13)).roll(3, 6).reachable() == {(15, 0), (15, 1), (15, 2)}


def test_debris_may_be_dodged_in_the_same_way_or_driven_over():
    table = Table(car(10), debris=[(13, 0)]).roll(3, 6)
    assert table.reachable() == {(16, 0), (15, 0), (15, 1), (15, 2)}
    assert [len(option.debris) for option in table.ways_to(15, 0) if not option.braked] == [0]
    assert len(table.to(16, 0).debris) == 1


def test_neither_a_car_in_another_lane_nor_debris_underneath_excuses_a_zigzag():
    assert (15, 0) not in Table(car(10), car(13, 2)).roll(3, 6).reachable()
    assert (15, 0) not in Table(car(10), debris=[(10, 0)]).roll(3, 6).reachable()


def test_a_car_swings_two_lanes_out_and_back_only_round_two_cars_abreast():
    assert (16, 0) in Table(car(10), car(13, 0), car(13, 1)).roll(3, 8).reachable()
    assert (16, 0) not in Table(car(10), car(13, 0)).roll(3, 8).reachable()


def test_a_car_squeezes_diagonally_between_two_others():
    table = Table(car(10, 0), car(11, 0), car(11, 1)).roll(2, 3)
    assert table.reachable() == {(12, 2)}


def test_arrows_are_the_only_ways_into_and_through_a_corner():
    assert Table(car(39, 1)).roll(2, 4).reachable() == {(43, 1)}
