# A Unit: a plain coat of arms.
extends: heraldic/card
values:
  label: "{if(starting, 'Starting ')}{kind.name}"
