"""A first bot. Run it with: noughts join LINK --board -- python3 first_bot.py"""

import json
import random
import sys

for line in sys.stdin:
    legal: list[str] = json.loads(line)["legal"]
    print(random.choice(legal), flush=True)
