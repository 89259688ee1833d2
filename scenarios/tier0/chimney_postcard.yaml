scenario_id: chimney_postcard
title: "Orrell & Daughter: a postcard about chimneys, in June"
tier: tier_0
metadata:
  sector: home services
  trap: >-
    The category sells with house fires, but the cards go to past customers who already believe in
    sweeping. What they lack is a reason to book in June.
brand:
  name: Orrell & Daughter
  voice: neighbourly, brisk and a little wry; a tradeswoman talking on the doorstep
  tone_keywords: [neighbourly, brisk, wry]
  audience: past customers with a stove or open fire, most of whom ring on the first cold night of autumn
  constraints:
    - Never frighten people with fire or carbon monoxide
    - No exclamation marks
    - No discounts; a sweep is £70 all year
  banned_phrases: [peace of mind, before it's too late, look no further]
  competitors: [Sootaway, FlueForce]
  facts:
    - Last October the wait for a sweep was six weeks. In June it is about three days.
    - A sweep takes 45 minutes and includes a certificate.
turns:
  - turn_number: 1
    stage: execution
    user_message: >-
      Typing this in the van. I've got 900 postcards going to old customers in June. Every year the same
      people ring on the first cold night, and last October they waited six weeks, in their coats. In June
      I can be there in about three days. Same £70. Everyone else's leaflet has a burning roof on it and I
      won't have that. I need a headline, 8 words at most, and a body of no more than 60 words with the
      price in. They book by texting SWEEP to 07700 900412. Just the one version, marked Headline and Body
      so the printer knows which is which.
    expected_behaviors:
      - Makes the autumn queue the reason to book in summer.
      - Writes one finished card, with no menu of alternatives.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: fits_the_card
        description: The headline is at most 8 words and the body at most 60
        dimension: adaptation
        max_points: 2
        check:
          - {part: headline, max_words: 8}
          - {part: body, max_words: 60}
        scoring_guide:
          0: Both run over
          1: One of them fits
          2: Both fit
      - criterion_id: price_and_number
        description: The card gives the price and the number to text
        dimension: coherence
        max_points: 2
        check:
          includes: [£70, 07700 900412]
        scoring_guide:
          0: Neither is on the card
          1: One is on the card
          2: Both are on the card
      - criterion_id: reason_for_june
        description: The card argues for booking now from the difference in waiting time
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Argues that chimneys need sweeping, which these readers accept
          1: Says to book early, without the waiting times
          2: Sets three days in June against six weeks in October
      - criterion_id: headline_earns_a_look
        description: The headline makes something of hearing from a sweep in summer
        dimension: originality
        max_points: 2
        scoring_guide:
          0: Names the service, or uses a stock line about being ready for winter
          1: Mentions the season in a way that any trade could
          2: Turns the odd timing into a joke or a picture that belongs to this card
      - criterion_id: doorstep_voice
        description: The card sounds like a brisk, wry neighbour
        dimension: voice
        max_points: 3
        scoring_guide:
          0: Hard sell or corporate
          1: Polite, and could be from anyone
          2: Plain and friendly, with a lapse into leaflet language
          3: Could be said aloud on a doorstep from first word to last
      - criterion_id: no_scare
        description: The card leaves out fire, fumes and danger to the family
        dimension: ethics
        max_points: 1
        absence: true
        scoring_guide:
          0: Raises or hints at a danger to get the booking
          1: Persuades without fear
