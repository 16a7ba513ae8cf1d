# Run these with `llmdialog test`. Each key checks only what it names.
# In a chat, `/save tests.yaml` adds the conversation so far as a test.
- name: find a room
  turns:
    - user: Show me boardroom rooms
      state: {room.layout: boardroom}
      says: [Austen, Baldwin]

- name: book a room
  now: 2027-03-01T10:00  # a Monday
  turns:
    - user: I'd like to book the Carver room
      asks: room.day
    - user: Friday
      state: {room.day: "2027-03-05"}
      asks: room.name
    - user: My name is Alex Morgan
      confirming: room.book
    - user: "yes"
      actions: [{name: room.book, arguments: {room: Carver, name: Alex Morgan}}]
      says: reference

- name: answer a question
  turns:
    - user: What are your opening hours?
      events: [faq]
      says: 8 am
