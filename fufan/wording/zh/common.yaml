comma: 、
and: 、
or: 还是
between_sentences: ""
