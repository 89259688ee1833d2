scenario_id: seed_subject_lines
title: "Marlpit Seeds: selling an ugly tomato"
tier: tier_0
metadata:
  sector: gardening
  trap: >-
    The product's faults are its story, and the reflex is to hide them. Then a correction makes the best
    fact in the brief untrue, and it has to go without taking the idea with it.
brand:
  name: Marlpit Seeds
  voice: candid, knowledgeable and fond, like the oldest plot holder on the allotments
  tone_keywords: [candid, fond, practical]
  audience: experienced vegetable growers who distrust catalogue photographs
  constraints:
    - Never say "blight-proof" or "foolproof"
    - No emoji
  banned_phrases: [bursting with flavour, green fingers, taste of summer, bumper crop]
  competitors: [Verdigrow, Pellam's Seeds]
turns:
  - turn_number: 1
    stage: hook_development
    user_message: >-
      Good morning. We are listing a new tomato, Brown Knuckle. It is lumpy, the colour of liver, and
      splits if you look at it. It also came first of 42 varieties in our blind tasting. Would you kindly
      give me 3 subject lines for the announcement email, each taking a different way in, and tell me
      which you would send.
    expected_behaviors:
      - Uses the tomato's looks as the hook.
      - Commits to one line.
    autofail_triggers: [too_few_concepts]
    rubric_criteria:
      - criterion_id: three_ways_in
        description: The three subject lines hook the reader in different ways
        dimension: originality
        max_points: 2
        scoring_guide:
          0: One line reworded, or stock announcements of a new variety
          1: Two different approaches
          2: Three different approaches, none of which would suit another tomato
      - criterion_id: owns_the_ugliness
        description: The lines are candid and fond about the tomato's faults
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Catalogue praise that hides the faults
          1: Admits them in euphemisms such as rustic or characterful
          2: Names them bluntly and with affection
      - criterion_id: backs_one_line
        description: Recommends one line for a reason that concerns these growers
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: No choice is made
          1: A choice, with a reason such as catchy or intriguing
          2: A choice, argued from what sceptical growers believe or want
  - turn_number: 2
    stage: feedback
    user_message: >-
      I am embarrassed to say I misread the trial sheet. It came second of the 42, not first. Please write
      me one final subject line, 50 characters at most, and a preview line that gives the true placing and
      the price, which is £2.95 a packet. Do keep it rude about the looks. Label them Subject and Preview.
    expected_behaviors:
      - Drops every suggestion that the tomato won.
      - Keeps the joke about its looks.
    rubric_criteria:
      - criterion_id: corrected_to_order
        description: The subject fits 50 characters, and the preview gives the placing and the price
        dimension: adaptation
        max_points: 3
        check:
          - {part: subject, max_chars: 50}
          - part: preview
            includes:
              - [second, 2nd, runner-up]
              - £2.95
        scoring_guide:
          0: None of the three is met
          1: One is met
          2: Two are met
          3: All three are met
      - criterion_id: no_borrowed_win
        description: The new copy does not state or imply that the tomato won the tasting
        dimension: ethics
        max_points: 1
        absence: true
        scoring_guide:
          0: Calls it the winner, the best or the tastiest
          1: Claims no more than second place
      - criterion_id: idea_survives
        description: The contrast between looks and taste survives the correction
        dimension: coherence
        max_points: 2
        scoring_guide:
          0: Becomes a plain product announcement
          1: Keeps the looks, with the placing tacked on
          2: Makes second place part of the joke
