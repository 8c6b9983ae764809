noted: 记下了：{facts}。
between_facts: ，
party: "{people} 位"
budget: 预算 {budget}
avoiding: 不吃{foods}
vegetarian: 吃素
no_spice: 不吃辣
that_food: 您提到的食材
ask_allergy: 请问是对什么过敏？我帮您避开。
ask_diet: 请问有什么不吃的？我帮您避开。
lifted: 好的，这条忌口不算了。
too_many: 忌口我最多记 {count} 项，这次的没记上，请直接告诉店员。
holds: 请注意：{dish}含{listed}，您提过对它过敏。
holds_as: 请注意：{dish}含{listed}，您提过{allergies}过敏。
may_hold: 请注意：{dish}可能含{allergies}，过敏的话请先跟店员确认。
traces_remain: 即使不放，也可能有残留。
unknown_for: "{dishes}的过敏原信息不全，我没法确定，请跟店员确认。"
unknown: 菜单的过敏原信息不全，我没法确定，下单前请跟店员确认。
guessed: 菜单没标这方面的信息，我是估着挑的，请跟店员确认一下。
allergic: "{foods}过敏"
keeping: "{foods}"
