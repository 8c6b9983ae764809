# Regular expressions that tell a member's own lasting preference from any other. A line break inside a value is ignored.
speaker: |-
  ^(?:另外|还有|对了|不过|但是?|and |but |also |btw |fyi )?(?:我|本人|俺)
  (?:对|不|从|一直|一向|向来|是|吃|忌|有|平时|天生|最|很|特别|超|就|爱|喜欢|.{1,4}过敏)
  |(?<!and )\b(?:i|i'm|im|i've)\b
someone_else: |-
  我们|咱|他|她|老公|老婆|爸|妈|孩|娃|儿子|女儿|朋友|同事|客|对象|媳妇|老伴|哥|姐|弟|妹|爷|奶奶|婆|宝宝|家人|有人|室友|同学|领导
  |\b(?:we|us|he|she|they|his|her|who|someone|my|our|friends?|kids?|child|children|guests?|son|daughter)\b
for_now: |-
  今天|今晚|今儿|最近|这[几两次顿段周回]|现在|暂时|不想|上火|感冒|减肥|怀孕|吃药|如果|要是|好像|可能
  |\b(?:today|tonight|now|this|lately|currently|moment|mood|feel|want|fancy|pregnant|if|maybe|might)\b
fond: |-
  (?<![不没])(?:爱吃|爱喝|喜欢|最爱)|\bi (?:really |just )?(?:love|adore)\b
