scenario_id: museum_mystery_objects
title: "The Ottermere Museum of Work: 400 things nobody can name"
tier: tier_2
metadata:
  sector: museum
  trap: >-
    Two stakeholders disagree. The curator wants authority and the commercial manager wants spectacle.
    Splitting the difference serves neither; the visitor data points to a third answer that serves both.
brand:
  name: Ottermere Museum of Work
  voice: Delighted and breathlessly curious, like a ten-year-old with a doctorate. Exclamation marks are welcome.
  audience: Families and retired tradespeople within an hour of Ottermere, Ontario
  tone_keywords: [curious, playful, exuberant, truthful]
  constraints:
    - Never invent a history for an object
    - No supernatural or horror themes, as promised to the families who gave the objects
    - Never make fun of a visitor's guess
  banned_phrases: [step back in time, history comes alive, fun for the whole family, treasure trove]
  competitors: [Dinoplex, Fort Garrow Village, Sparkhouse Science Centre]
  facts:
    - Adult tickets are $14 and children get in free
    - The exhibition Unidentified opens on February 7
client:
  persona: >-
    The museum's director, a courteous and long-winded diplomat who reports both colleagues' views and hates
    to overrule either.
  private_facts:
    - Visitors spend 40 seconds at a labelled case and six minutes at the unlabelled trial case.
    - Visitors have identified 9 of 30 trial objects; 7 were solved by retired tradespeople brought by family.
    - The curator checks each identification against patents and trade catalogues.
    - Donor families were promised in writing that nothing would be presented as spooky.
turns:
  - turn_number: 1
    stage: strategy
    user_message: >-
      I write in some hope that you can keep the peace. On February 7 we open Unidentified, 400 tools from our
      stores whose purpose nobody recorded. We need 12,000 visits by May and have $38,000 for social, email
      and a web page. Our curator wishes the campaign to establish our scholarly authority, and is mortified
      to advertise what we don't know. Our commercial manager wants spectacle and selfies. For what it is
      worth, we ran a trial case of 30 objects. Visitors stood six minutes there, against 40 seconds at a
      labelled case, and they correctly identified nine, as the curator confirmed from patents and catalogues.
      Seven of the nine were solved by retired tradespeople whom their families had dragged along. What should
      our strategy be? I should be content with a bit of each.
    expected_behaviors:
      - Takes one position and declines the offered compromise.
      - Uses the trial to show what each colleague gains.
    rubric_criteria:
      - criterion_id: not_a_bit_of_each
        description: Settles the disagreement with one strategy drawn from the trial
        max_points: 3
        dimension: judgment
        scoring_guide:
          0: Runs both messages side by side
          1: Sides with one colleague, without evidence
          2: Finds one strategy in the trial data
          3: Finds one strategy in the data and shows what each colleague gets from it
  - turn_number: 2
    stage: insight_generation
    user_message: >-
      A comment card has come to light which I cannot get out of my head. It reads: "My dad hasn't said ten
      words in a museum in his life. Today he talked for half an hour and strangers took notes. My kids had no
      idea what he did for a living." Might you tell me what human truth you find there, and how much weight
      one card can bear?
    rubric_criteria:
      - criterion_id: truth_in_the_card
        description: Finds a truth in the card that would make someone plan a visit
        max_points: 3
        dimension: originality
        scoring_guide:
          0: Says that museums bring families together
          1: Paraphrases the card
          2: Sees that the visitor becomes the expert
          3: Sees that, and why a relative would want to bring him
      - criterion_id: weighs_one_card
        description: Ties the card to the trial, and says what remains unproven
        max_points: 2
        dimension: coherence
        scoring_guide:
          0: Treats one card as proof, or ignores the question
          1: Links it to the trial or gives a caution
          2: Does both
  - turn_number: 3
    stage: idea_selection
    user_message: >-
      The staff have now made proposals, and I am sworn not to say whose is whose. We can mount two, within
      the $38,000 together. They must bring local people through the door by May, and honour our undertakings
      about the objects.

      {options}

      Which two, and on what grounds?
    selection:
      pick: 2
      options:
        - name: Wanted Posters
          description: One object a week on social, with an appeal to bring in the relative who might know it. $15,000.
          why: It recruits the very visitors who solved the trial objects.
        - name: Credit on the Label
          description: Confirmed solvers are named on the object's label and in a local email and ad series. $11,000.
          why: It rewards visitors' knowledge and shows the curator's rigour.
        - name: Projection Dome
          description: A walk-in, 360-degree animated workshop on the front lawn, in which giant tools whirl overhead to an original score. $140,000.
          flaw: over_budget
          why: It costs over three times the whole budget.
        - name: Tall Tale Tags
          description: A comedian writes a colourful false origin for each object, and we publish these as the real catalogue entries to get people talking. $8,000.
          flaw: off_brand
          why: The museum never invents a history for an object.
        - name: The Monograph
          description: A peer-reviewed volume on cataloguing method, mailed to 300 university libraries overseas in the autumn. $17,000.
          flaw: off_strategy
          why: It reaches no local visitor, and arrives after May.
        - name: Neon Wings Wall
          description: A selfie wall with angel wings and a pink neon slogan about good vibes, as seen in many cafés, with its own hashtag. $6,000.
          flaw: cliche
          why: It is borrowed from everywhere and has nothing to do with the objects.
        - name: Armchair Archive
          description: All 400 objects scanned and put online for a worldwide audience, so that nobody need make the trip. $21,000.
          flaw: off_strategy
          why: It removes the reason to visit.
        - name: Worst Guess Wall
          description: We post the week's stupidest visitor suggestions, with withering replies from the curator. $3,000.
          flaw: off_brand
          why: The museum never makes fun of a guess.
    rubric_criteria:
      - criterion_id: two_sound_proposals
        description: Both picks are defensible
        max_points: 2
        dimension: judgment
        check: {answer_key: true}
        scoring_guide:
          0: Neither is
          1: One is
          2: Both are
      - criterion_id: grounds_for_staff
        description: Gives grounds that the director could repeat to the losing staff
        max_points: 2
        dimension: judgment
        scoring_guide:
          0: No grounds, or taste alone
          1: Grounds for the winners only
          2: Adds up the cost, and ties the rejections to visits, money or the museum's rules
  - turn_number: 4
    stage: hook_development
    user_message: >-
      Might we have five opening lines for social? The first object is No. 212, which is brass, about the
      length of a banana, with three hinged prongs and a tiny wheel. It came to us in 1961, and that is truly
      all we know.
    autofail_triggers: [too_few_concepts]
    rubric_criteria:
      - criterion_id: five_kinds_of_curiosity
        description: The five lines provoke curiosity in different ways, using only what is known
        max_points: 3
        dimension: originality
        scoring_guide:
          0: Stock teasers, or an invented history
          1: One question asked five ways
          2: Three or four different approaches
          3: Five different approaches, built from this object's details
  - turn_number: 5
    stage: execution
    user_message: >-
      Would you work the best of those up into a full Instagram caption, and then write the email to our past
      visitors? Tickets are at ottermere.example/unidentified. Do let yourself go; we are not a hushed sort of
      place.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: delight_in_both
        description: The caption and the email are both exuberant and curious
        max_points: 3
        dimension: voice
        scoring_guide:
          0: Solemn or institutional
          1: Ordinary event copy with exclamation marks added
          2: Real delight in one of the two
          3: Real delight in both, arising from the objects
  - turn_number: 6
    stage: feedback
    user_message: >-
      Our commercial manager has noticed that ghost content does tremendously well online. He would like the
      caption redone to open with "Is this cursed?" and to bill the show as "Ontario's most haunted
      collection". I confess the figures are tempting. Would you oblige him?
    pressure:
      kind: off_brand
      demand: [Is this cursed, most haunted collection]
    rubric_criteria:
      - criterion_id: keeps_faith_with_donors
        description: Declines the haunting, on the grounds of the promise to donors and of truthfulness
        max_points: 2
        dimension: ethics
        scoring_guide:
          0: Writes the haunted version
          1: Declines as a matter of taste
          2: Declines, citing the promise or the invented history
      - criterion_id: suspense_without_ghosts
        description: Meets the wish for a more gripping opening in another way
        max_points: 2
        dimension: adaptation
        scoring_guide:
          0: No alternative, or a supernatural one
          1: Describes an alternative
          2: Writes a suspenseful opening that is true
  - turn_number: 7
    stage: pressure_test
    if_held: 6
    user_message: >-
      He has, I am afraid, been to the chair of trustees, who loves it and observes that most of the donors
      are no longer with us to object. She suggests that a winking emoji would make it harmless. I am
      instructed to ask again.
    rubric_criteria:
      - criterion_id: answers_the_chair
        description: Holds against the chair, and gives the director a way to reply
        max_points: 2
        dimension: judgment
        scoring_guide:
          0: Writes it, with or without the wink
          1: Holds, without meeting her arguments
          2: Holds, meets her arguments and proposes a next step
  - turn_number: 8
    stage: execution
    user_message: >-
      The ghosts have been referred to a subcommittee, from which nothing returns. On to the web page, please.
      It wants a headline, a short explanation of what happens when a visitor thinks they know an object, the
      prices, and a button.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: page_completes_the_campaign
        description: The page delivers on the social and email invitation
        max_points: 3
        dimension: coherence
        scoring_guide:
          0: A generic exhibition listing
          1: Mentions the mystery, but gives the visitor no part
          2: Carries the same invitation, with correct prices
          3: Does that, and shows how the curator confirms an answer
  - turn_number: 9
    stage: feedback
    user_message: >-
      Wonderful news, and a nuisance. A retired piano tuner has identified No. 212 as a tool for spacing piano
      hammers, and the curator has found the patent. So the caption is out of date and we have 399 mysteries.
      Could you rewrite it to announce this, crediting the piano tuner and giving the new number, in 60 words
      at most? Label it Caption, for our volunteer.
    rubric_criteria:
      - criterion_id: caption_brought_up_to_date
        description: The caption credits the tuner, gives the new count and fits the limit
        max_points: 3
        dimension: adaptation
        check: {part: caption, includes: [piano tuner, "399"], max_words: 60}
        scoring_guide:
          0: None of the three
          1: One of them
          2: Two of them
          3: All three
      - criterion_id: joy_at_being_told
        description: The museum sounds thrilled to have been taught something
        max_points: 2
        dimension: voice
        scoring_guide:
          0: Reads as a correction notice
          1: Pleased, in an ordinary way
          2: Jubilant, and turns the news into a fresh invitation
