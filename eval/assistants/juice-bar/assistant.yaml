name: juice-bar
description: Juices and smoothies delivered by Pulp Republic
timezone: Australia/Brisbane
domains:
  delivery:
    description: drinks delivered by bike
    data: drinks.csv
    slots:
      drink:    {type: enum, description: the drink's name on the menu, ask: "Which drink would you like?"}
      category: {type: enum, synonyms: {juice: [cold pressed]}, ask: "Juice, smoothie or shake?"}
      price:    {type: number, description: price of a regular in dollars}
      calories: {type: integer}
      cup:      {type: enum, values: [mini, regular, jumbo], synonyms: {jumbo: [large, big], mini: [small]}, ask: "Mini, regular or jumbo?"}
      quantity: {type: integer, minimum: 1, maximum: 20, description: how many of that drink}
      boosters: {type: list, values: [ginger, chia, protein, spirulina, turmeric, honey, oats], synonyms: {protein: [whey]}}
      ice:      {type: boolean, description: whether to add ice}
      time:     {type: time, description: "delivery time, 6am to 4pm, if not right now"}
      address:  {type: text, ask: "Where is the rider taking it?"}
      phone:    {type: phone}
    intents:
      menu:
        description: look through the menu
        examples: ["What smoothies are there?"]
        requires: [category]
        optional: [price, calories]
        action: search
      order:
        description: order drinks for delivery
        examples: ["I want to get a drink delivered"]
        requires: [drink, cup, address, phone]
        optional: [quantity, boosters, ice, time]
        action: record
        say: "The blender is on. Your reference is {{ reference }}."
faq:
  - questions: ["How far do you deliver?"]
    answer: We ride anywhere within five kilometres of West End.
  - questions: ["Is there a delivery fee?"]
    answer: Delivery is a flat $4.
  - questions: ["Do you add sugar?"]
    answer: We never add sugar or syrup.
  - questions: ["I have a nut allergy", "Are your drinks nut free?"]
    answer: Nuts go through all our blenders, so we cannot promise any drink is free of them.
  - questions: ["Are your cups recyclable?"]
    answer: Our cups and straws are compostable.
