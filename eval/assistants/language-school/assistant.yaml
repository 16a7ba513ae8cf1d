name: language-school
description: Evening and weekend courses at the Lantern Language School
timezone: Europe/Dublin
domains:
  classes:
    description: our language courses and level assessments
    data: courses.csv
    slots:
      course:   {type: enum, description: the course's title, ask: "Which course would you like to join?"}
      language: {type: enum, synonyms: {Mandarin: [Chinese], Irish: [Gaeilge]}, ask: "Which language?"}
      level:    {type: enum, synonyms: {beginner: [novice]}}
      format:   {type: enum, description: where it is taught, synonyms: {classroom: [in person, face to face], online: [Zoom]}}
      fee:      {type: number, description: fee for one term in euros}
      weeks:    {type: integer, description: length of the term in weeks}
      student:  {type: text, description: the student's full name, ask: "What is the student's name?"}
      email:    {type: email}
      textbook: {type: boolean, description: whether to order the textbook, ask: "Shall we order the textbook for you?"}
      day:      {type: date, description: day of the level assessment}
      time:     {type: time, description: "start of the level assessment, 10am to 8pm"}
    intents:
      find:
        description: look for a course
        examples: ["Which French courses do you run?"]
        requires: [language]
        optional: [level, format, fee, weeks]
        action: search
      enrol:
        description: enrol on a course
        examples: ["I want to sign up for a course"]
        requires: [course, student, email, textbook]
        confirm: true
        action: record
        say: "{{ student }} is enrolled on {{ course }}. Your reference is {{ reference }}."
      assess:
        description: book a free level assessment with a teacher
        examples: ["Can I have my level tested?"]
        requires: [language, day, time, student]
        action: record
faq:
  - questions: ["How big are the classes?"]
    answer: There are never more than nine students in a class.
  - questions: ["Can I pay in instalments?"]
    answer: Yes, you can pay in three monthly instalments at no extra cost.
  - questions: ["Do I get a certificate?"]
    answer: You get a certificate if you attend 80% of the lessons.
  - questions: ["What if I miss a lesson?"]
    answer: Every lesson is recorded, and you can watch it for a month.
  - questions: ["What is your refund policy?"]
    answer: We refund in full until the second lesson.
