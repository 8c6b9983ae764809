# What a chat model may put before a reply. Each is one clause, and states no fact, outcome or promise.
understood: Understood.
sorry: I'm so sorry.
sympathy: I understand how you feel.
thanks: Thank you.
question: Good question.
let_me_see: Let me see.
hello: Hello!
welcome: Welcome!
birthday: Happy birthday!
congratulations: Congratulations!
long_day: That sounds like a long day.
take_care: Take care.
no_hurry: No hurry.
