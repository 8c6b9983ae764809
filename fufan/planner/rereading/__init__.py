"""Puts right the ordering clauses that read one way alone, and another beside their neighbours and the cart.

Each rule returns the clause as it should be read, or None to leave it as it is.
"""

from collections.abc import Sequence

from fufan.planner.cart.resolving import resolved
from fufan.planner.reading import Clause
from fufan.planner.rereading import (
    amounts,
    enquiries,
    extras,
    lists,
    meals,
    pronouns,
    refusals,
    requests,
    sent,
    sparing,
    vouchers,
)
from fufan.planner.rereading.around import Around
from fufan.planner.rereading.joining import with_topics_joined
from fufan.tools.turn import Turn

_NEIGHBOURS = 4
_RULES = (
    enquiries.the_food_asked_for,
    vouchers.in_short,
    vouchers.bought_elsewhere,
    vouchers.none_meant,
    sent.too_late_to_edit,
    sent.hurried,
    enquiries.a_course,
    enquiries.a_diet_and_no_dish,
    enquiries.same_question,
    enquiries.option_chosen,
    meals.by_its_place,
    meals.amended,
    enquiries.narrowing,
    enquiries.no_order,
    enquiries.a_wish,
    enquiries.fit_to_eat,
    enquiries.on_the_menu,
    enquiries.which_dishes,
    enquiries.what_is_left,
    meals.within_means,
    meals.any_of_a_course,
    meals.accepted,
    meals.which_of_them,
    meals.enough,
    meals.its_price,
    lists.too_alike,
    lists.one_more_dish,
    lists.its_options,
    lists.as_many_of_another,
    extras.giving_way,
    extras.not_the_line,
    extras.cut_from_its_no,
    extras.every_extra,
    extras.fewer_extras,
    extras.inside_a_set,
    refusals.forbidden,
    refusals.no_request,
    refusals.supposed,
    refusals.only_spoken_of,
    requests.a_request,
    requests.of_the_cart,
    refusals.correction,
    refusals.after_a_reason,
    refusals.turned_down,
    refusals.second_thoughts,
    requests.nothing_pending,
    requests.taken_up,
    requests.the_total,
    requests.about_the_menu,
    amounts.same_again,
    refusals.wanted_back,
    refusals.all_but,
    pronouns.the_coupon,
    pronouns.on_condition,
    pronouns.the_dish_with_it,
    pronouns.the_garnish,
    pronouns.the_option,
    pronouns.made_that_way,
    pronouns.the_food_asked_about,
    pronouns.theirs,
    pronouns.the_dish_remarked_on,
    refusals.more_to_go,
    refusals.said_twice,
    sparing.old_count,
    sparing.dish_that_stays,
    sparing.reprieved,
    refusals.fallback,
    requests.choice_in_a_remark,
    amounts.new_total,
    amounts.one_each,
    requests.tableware,
    requests.borne_out,
    requests.a_strange_name,
    requests.first_of_a_list,
    requests.pointed_out,
    amounts.for_the_meal,
    amounts.a_late_count,
    amounts.shared_round,
    amounts.explained_count,
    amounts.with_guests_recounted,
    amounts.counts,
    enquiries.a_need,
)


def reread(clauses: Sequence[Clause], turn: Turn) -> tuple[Clause, ...]:
    done = with_topics_joined(resolved(clauses, turn), turn)
    for index in range(len(done)):
        around = Around(turn, done[max(index - _NEIGHBOURS, 0) : index], done[index + 1 : index + 1 + _NEIGHBOURS])
        for rule in _RULES:
            if not rule.acts or done[index].act in rule.acts:
                done[index] = rule.rewrite(done[index], around) or done[index]
    return tuple(done)
