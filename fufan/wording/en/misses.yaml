about: What guests said that the assistant could not help with, most frequent first. Teach it here, and it knows from the next message.
none: Nothing is waiting to be taught.
times: '{count}×'
unclear: Unclear
dish: Unknown dish
question: No answer
dismiss: Dismiss
words: The words that name the dish
means: The dish it means
make_alias: Add as another name
make_answer: Add to the FAQ
everywhere: For every store
or_answer: Answer it as a question
or_alias: It names a dish
now_means: '"{alias}" now means {dish}.'
alias_taken: '"{alias}" already means {dish}.'
made_alias: Gave a dish another name
dismissed: Dismissed a message that was not understood
