# By act: a pattern for one of our replies, and other ways to say it. Model-written.
ask:
  '(Which .+?) would you like(.*)\?': ['\1 would you prefer\2?', '\1 do you want\2?', 'And \1 will you have\2?', '\1 would suit you\2?']
  'What(?: is|''s) ((?:the|your|a) .+(?<!ed|ke|or|ut))\?': ['Could you tell me \1?', 'May I have \1, please?', 'Can you give me \1?', 'And what is \1?']
  '((?:For how|How) many \w+)\?': ['\1 will that be?', 'And \1, please?', '\1 would you like?']
  '(.+) should (I|we) (.+)\?': ['\1 shall \2 \3?', '\1 would you like me to \3?']
  '([^.!?]+)\?': ['And \1?', 'Okay, \1?', 'Thanks. \1?', 'Great, and \1?', '\1, please?']
suggest:
  'Would you like to (.+)\?': ['Do you want to \1?', 'Shall I \1 for you?', 'Can I help you \1?', 'Do you wish to \1?']
offer:
  'I found (\d.+)': ['There are \1', 'I have \1', 'Sure, I have found \1']
  'I found \{rows\}\.': ['There is {rows}.', 'Here is what I found: {rows}.', 'I have {rows}.']
  'There (?:is|are) also \{rows\}\.': ['I also found {rows}.', 'I also have {rows}.', 'You may also like {rows}.']
anything_else:
  'How can I help\?': ['How may I help you?', 'How can I help you today?']
  'Is there anything else I can help with\?': ['Can I help you with anything else?', 'Do you need anything else?']
bye:
  'Thank you, and goodbye!': ['Thanks, goodbye!', 'Thank you. Bye!']
