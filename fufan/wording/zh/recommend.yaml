picks: 推荐{dishes}。
meal: "{people} 位的话，推荐{lines}，共 {total}{budget}。"
meal_rest: "{people} 位的话，建议再加{lines}，这些是 {total}{budget}。"
balanced: 有荤有素，分量也够。
within_budget: ，没超预算
liked: "{dish}应该合您的口味。"
had_before: "{dish}您之前点过。"
signature: "{dish}是我们的招牌。"
sells: "{dish}点的人很多。"
suits: 都照顾到了您的忌口（{diet}）。
wish_unmet: 您想要的那种没有合适的，给您挑了别的。
none_suit: 抱歉，照您的忌口（{diet}），这里没有合适的。
no_meal: 照您的忌口，配不出够 {people} 位吃的一整餐。
none_affordable: 抱歉，预算还有 {budget}，没有合适的了。
budget_spent: 已点的菜把预算用完了，想再加的话告诉我新的预算就行。
budget_short: "{budget} 不太够 {people} 位吃饱，最省也要 {least}。"
large_party: 超过 {people} 位的话，请让店员帮您配菜，会更周到。
take_label: 就按这个来
take_message: 就按你推荐的来
other_label: 换一批
other_message: 换一批推荐
enough: 这样分量正好。
