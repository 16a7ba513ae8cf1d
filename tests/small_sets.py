"""Invented data sets in MultiWOZ's and SGD's layouts."""

import json

AREAS = ["centre", "north", "south"]
DAYS = ["monday", "friday", "sunday"]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    return path


def _service(name, slots, booking=()):
    described = [
        {
            "name": f"{name}-{slot}",
            "description": text,
            "is_categorical": bool(values),
            "possible_values": values,
        }
        for slot, (text, values) in slots.items()
    ]
    tracked = {each["name"]: "dontcare" for each in described}
    intents = [
        {"name": f"{verb}_{name}", "description": f"{verb} a {name}", "is_transactional": verb == "book"}
        | {"optional_slots": tracked}
        for verb in ("find", *booking)
    ]
    return {"service_name": name, "description": name, "slots": described, "intents": intents}


def multiwoz_folder(folder):
    area, name, day = ("part of town", AREAS), ("its name", []), ("which day", DAYS)
    hotel = {"area": area, "name": name, "parking": ("has parking", ["free", "no", "yes"])}
    hotel |= {"bookday": day, "bookstay": ("length of stay", ["1", "2", "3"])}
    train = {"departure": ("start", ["ely", "hull"]), "leaveat": ("leaving time", []), "day": day}
    schema = [
        _service("hotel", hotel, ["book"]),
        _service("restaurant", {"area": area, "name": name, "food": ("cuisine", [])}),
        _service("attraction", {"area": area, "name": name}),
        _service("train", train),
        _service("taxi", {"departure": ("start", []), "destination": ("end", [])}),
    ]
    write(folder / "schema.json", schema)
    write(folder / "db/hotel_db.json", [{"name": "the otter lodge"}, {"name": "wren's rest"}])
    write(folder / "db/restaurant_db.json", [{"name": "blue ladle", "food": "thai"}])
    write(folder / "db/attraction_db.json", [{"name": "kite museum"}])
    write(folder / "db/train_db.json", [{"departure": "ely"}])
    return folder


def dials(**dialogues):
    """Each dialogue is a list of (system, user, the labels that change)."""

    def turns(steps):
        state = {}
        for said, message, labels in steps:
            state |= labels
            belief = [{"slots": [[name, value]]} for name, value in state.items()]
            yield {"system_transcript": said, "transcript": message, "belief_state": belief}

    return [{"dialogue_idx": name, "dialogue": list(turns(steps))} for name, steps in dialogues.items()]


STAY = [
    ("", "a hotel in the north , with parking .", {"hotel-area": "north", "hotel-parking": "free"}),
    (
        "wren s rest is nice . book it ?",
        "yes , 2 nights",
        {"hotel-name": "wrens rest", "hotel-book stay": "2"},
    ),
    ("done .", "a taxi from the hotel", {"taxi-departure": "wrens rest"}),
]
MEAL = [
    ("", "a restaurant with welsh food", {"restaurant-food": "welsh"}),
    (
        "where ?",
        "anywhere . and a train at 5:15",
        {"restaurant-area": "do n't care", "train-leaveat": "05:15"},
    ),
]
# What a faultless model would write.
SQL = {
    "in the north": "UPDATE hotel SET intent='find', area='north', parking='yes';",
    "2 nights": "CALL yes;\nUPDATE hotel SET intent='book', nights='2';",
    "a taxi": "UPDATE taxi SET departure=hotel.name;",
    "welsh": "UPDATE restaurant SET food='welsh';",
    "anywhere": "UPDATE restaurant SET area=ANY;\nUPDATE train SET leave_at>='5:15';",
    "kiln": "UPDATE pottery SET intent='find_class', city='Leeds';",
    "second one": "CALL pick(2);\nUPDATE pottery SET intent='book_class', class_date='next friday';",
    "that is right": "CALL yes;",
}


def faultless(request):
    message = request.prompt.rpartition("user: ")[2].partition("\n")[0]
    return next(sql for words, sql in SQL.items() if words in message)


def sgd_schema(name, studio="studio"):
    slots = [
        {"name": slot, "description": slot, "is_categorical": bool(values), "possible_values": values}
        for slot, values in {
            "city": [],
            studio: [],
            "class_date": [],
            "seats": ["1", "2"],
            "level": [],
        }.items()
    ]
    find = {"name": "FindClass", "required_slots": ["city"], "optional_slots": {"level": "dontcare"}}
    book = {"name": "BookClass", "required_slots": [studio, "class_date"], "optional_slots": {"seats": "1"}}
    intents = [each | {"description": "", "is_transactional": each is book} for each in (find, book)]
    return {"service_name": name, "description": "classes", "slots": slots, "intents": intents}


def sgd_dialogue(name, service):
    def user(text, intent, **values):
        state = {"active_intent": intent, "slot_values": values}
        return {
            "speaker": "USER",
            "utterance": text,
            "frames": [{"service": service, "actions": [], "state": state}],
        }

    def system(text, act, **values):
        actions = [{"act": act, "slot": slot, "values": each} for slot, each in values.items()]
        return {"speaker": "SYSTEM", "utterance": text, "frames": [{"service": service, "actions": actions}]}

    picked = {"city": ["Leeds"], "studio": ["Mud Hut"]}
    turns = [
        user("I need a kiln in Leeds", "FindClass", city=["Leeds"]),
        system("Try Glaze or Mud Hut, both easy.", "OFFER", studio=["Glaze", "Mud Hut"], level=["easy"]),
        user("The second one, next friday", "BookClass", **picked, class_date=["next friday"]),
        system("1 seat on March 8th?", "CONFIRM", class_date=["March 8th"], seats=["1"]),
        user(
            "Yes, that is right", "BookClass", **picked, class_date=["March 8th", "next friday"], seats=["1"]
        ),
    ]
    return {"dialogue_id": name, "services": [service], "turns": turns}


def sgd_folder(folder):
    write(folder / "train/schema.json", [sgd_schema("Pottery_1")])
    write(folder / "dev/schema.json", [sgd_schema("Pottery_1"), sgd_schema("Pottery_2")])
    write(folder / "dev/dialogues_001.json", [sgd_dialogue("a", "Pottery_1"), sgd_dialogue("b", "Pottery_2")])
    return folder / "dev"
