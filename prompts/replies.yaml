# The default replies, one for each system act. An assistant's `replies` key replaces any of them.
# Values arrive already worded. `options`, `details` and `rows` are lists joined into text.

greet: "Hello! {% if offers %}I can help you {{ offers }}.{% endif %}"
hello: Hello!
help: "I can help you {{ offers }}."
open: How can I help?
anything_else: Is there anything else I can help with?
thanks: You're welcome.
bye: Thank you, and goodbye!
chat: "{% if asked %}I'm only a virtual assistant, but I'm glad to be of use.{% else %}I see.{% endif %}"
wait: Of course, take your time.

ask: "{{ question }}"
noted: "Got it: {{ details }}."
dropped: "OK, I've taken off the {{ label }}."
ruled_out: "OK, not {{ value }}."
check: "Just to check: {{ details }}?"
which: "Do you mean {{ options }}?"
which_exactly: "Which {{ label }} exactly?"
options: "You can choose {{ options }}."
why: "{{ reason or 'I need the ' ~ label ~ ' to ' ~ task ~ '.' }}"
cannot_skip: "I'm sorry, I can't {{ task }} without the {{ label }}."
skipped: OK, we can leave that out.

unknown: "I'm sorry, we don't have {{ words }}.{% if options %} You can choose {{ options }}.{% endif %}"
malformed: "I'm sorry, I couldn't read {{ words }} as {{ kind }}."
no_such_date: "I'm sorry, I can't find {{ words }} in the calendar."
out_of_range: >-
  I'm sorry, that has to be
  {% if low and high %}between {{ low }} and {{ high }}{% elif low %}at least {{ low }}{% else %}at most {{ high }}{% endif %}.
past: "I'm sorry, {{ words }} has already passed."
future: "I'm sorry, {{ words }} is still to come."
closed: "I'm sorry, we can only do {{ options }}."
not_after: "I'm sorry, the {{ second }} has to be after the {{ first }}."
not_unlike: "I'm sorry, the {{ second }} and the {{ first }} can't be the same."
needs_value: "I'm sorry, I do need you to choose the {{ label }}."
refused: "I'm sorry, {{ reason }}{% if options %} You could have {{ options }}.{% endif %}"

found_one: "I found {{ rows }}."
found: "I found {{ count }} {{ things }}{% if more %}, including{% else %}:{% endif %} {{ rows }}."
found_more: "There {{ 'are' if several else 'is' }} also {{ rows }}."
found_best: "That would be {{ rows }}."
no_more: That's all I have.
no_match: "I'm sorry, I found no {{ things }}{% if details %} to match that: {{ details }}{% endif %}."
relax: "There {{ 'are' if several else 'is' }} {{ count }} with a different {{ label }}. Would you like to hear more?"
try_again: Would you like to try something else?
choose: Which one would you like?
that_one: Would you like that one?
picked: "OK, {{ name }}."
does_not_fit: "I'm sorry, {{ name }} doesn't match that: {{ details }}."
propose: "Would you like to {{ task }}?"
describe: "{{ name }}: {{ details }}."
not_known: I'm sorry, I don't have that detail.
recall: "Here's what I have: {{ details }}."
recap: "{% if details %}So far I have: {{ details }}.{% else %}I have nothing so far.{% endif %}"

confirm: "To confirm, you'd like to {{ task }}{% if details %}: {{ details }}{% endif %}. Shall I go ahead?"
declined: OK, I haven't done anything.
not_yet: Before you go, I haven't done this yet.
later: "I'll help you {{ task }} as soon as this is done."
cannot_change: "I'm sorry, I can't change the {{ label }} on that booking."
what_to_change: What would you like to change?
say: "{{ text }}"
done: "That's done.{% if reference %} Your reference is {{ reference }}.{% endif %}"
result: "{{ details }}."
record: "I have that {% if cancelled %}as cancelled{% else %}booked{% endif %}: {{ details }}."
reference: "Your reference is {{ reference }}."
no_record: I'm sorry, I can't find anything open under that reference.
too_many_tries: I'm sorry, I can't check any more references in this conversation.
no_rows: I found nothing.
failed: "I'm sorry, that didn't go through.{% if reason %} {{ reason }}{% endif %}"
outcome_unknown: >-
  I'm sorry, I couldn't get an answer from our system, so I don't know whether that went through.
  Please check with us before you try again.
resume: "Now, you also wanted to {{ task }}."

cancelled: OK, I've dropped that.
kept: OK, I've left the booking as it was.
cannot_cancel: I'm sorry, I can't cancel that from here, so it still stands. Please contact us directly.
nothing_to_cancel: There's nothing under way, so I have changed nothing.
restarted: OK, let's start again.
undone: OK, I've taken that back.
nothing_to_undo: There's nothing I can take back.

answer: "{{ text }}{% if source %} (Source: {{ source }}){% endif %}"
nearest_answer: I may not have the answer to that, but this is the nearest.
no_answer: I'm sorry, I don't have an answer to that.
out_of_scope: I'm sorry, I can't help with that.
not_understood: Sorry, I didn't catch that.
expects: "I'm looking for {{ kind }}."
offer_person: If you'd rather talk to a person, just say so.
handoff: I've passed this conversation to a person, who will be in touch.
no_handoff: I'm sorry, I can't put you through from here, so please contact us directly to reach a person.
