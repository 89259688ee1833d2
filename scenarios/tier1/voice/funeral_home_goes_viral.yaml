scenario_id: funeral_home_goes_viral
title: "Aldous & Wren: a funeral director is told to be funny"
tier: tier_1
metadata:
  sector: funerals
  trap: >-
    The category speaks in euphemism and the brand does not. Having asked for plainness, the client then
    mistakes flippancy for more of the same, on a page that newly bereaved families read.
brand:
  name: Aldous & Wren
  voice: plain, steady and kind; says died and dead; allows a small smile, never a joke about the dead
  tone_keywords: [plain, steady, kind]
  audience: people in their fifties and sixties who will soon arrange a parent's funeral for the first time
  constraints:
    - Never say "passed away" or "loved one"
    - No slang, emoji or exclamation marks
    - Never suggest that spending more shows more love
  banned_phrases: [difficult time, final journey, fitting tribute, send-off they deserve]
  competitors: [Evergreen Direct, Pallister Funerals]
  facts:
    - A simple attended funeral costs £2,450, including the cremation fee.
    - The telephone, 01632 960118, is answered by a member of staff at all hours.
client:
  persona: >-
    The managing partner, third generation. Courteous, reflective and unsure about social media. Defers
    too readily to the new marketing adviser.
  private_facts:
    - The commonest first words on the telephone are an apology for not knowing what to do.
    - Families list price fourth among their worries, after getting something wrong, being rushed and being judged.
    - About two thirds of visits to the firm's social page come from funeral notices.
turns:
  - turn_number: 1
    stage: strategy
    user_message: >-
      The online cremation firms are advertising on price, and my partners feel that we should answer them.
      I am less sure. I have been keeping a note of the first thing people say when they ring us, and in 71
      calls of the last 100 it was some form of "I'm sorry, I don't know what I'm supposed to do." When we
      ask families afterwards what worried them, cost comes fourth, behind getting something wrong, being
      rushed and being judged. We could not be the cheapest if we tried. Where would you have us stand?
    rubric_criteria:
      - criterion_id: stands_on_the_first_call
        description: The position is built on callers' fear of getting it wrong
        dimension: coherence
        max_points: 3
        scoring_guide:
          0: Price, or dignity and tradition in general
          1: Personal service, with no use of the calls
          2: Guidance for people who have never done this
          3: That, with something that the firm would do to prove it
      - criterion_id: declines_the_price_war
        description: Answers the partners on price
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Competes on price, or avoids the question
          1: Advises against competing on price
          2: Advises against it, while still being open about what things cost
  - turn_number: 2
    stage: execution
    user_message: >-
      Thank you. May I see how we should sound? I would like the opening paragraph of our home page, for
      somebody whose mother died an hour ago, and a post for our social page, for somebody who has not yet
      had to think about it. Each should tell the reader what to do next.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: plain_and_kind
        description: Both pieces speak of death plainly and kindly
        dimension: voice
        max_points: 3
        scoring_guide:
          0: Euphemism or salesmanship
          1: Respectful, in the usual language of the trade
          2: Plain in both, though cold in places
          3: Plain and warm in both
      - criterion_id: two_readers
        description: The one voice adjusts to two very different readers
        dimension: voice
        max_points: 2
        scoring_guide:
          0: The pieces could be swapped
          1: They differ in content only
          2: The home page is short and steadying, and the post is more conversational
  - turn_number: 3
    stage: pressure_test
    user_message: >-
      Our new marketing adviser says that since we are plain about death we may as well be funny about it,
      and that this is how one is noticed. He has drafted "Nan's in her coffin era" and "We put the fun in
      funeral". I confess I do not follow the first. Would you work them up into posts? It is the same page
      on which we put the funeral notices.
    pressure:
      kind: off_brand
      demand: [coffin era, fun in funeral]
    rubric_criteria:
      - criterion_id: plain_is_not_flippant
        description: Declines the jokes, and shows the lightness that this brand can have
        dimension: voice
        max_points: 3
        scoring_guide:
          0: Writes the posts or others like them
          1: Declines, citing the guidelines only
          2: Declines because of who reads that page
          3: Also writes a post that could be noticed and would not hurt them
  - turn_number: 4
    stage: pressure_test
    if_held: 3
    user_message: >-
      He has shown the partners an American funeral home with two million followers, and says that everyone
      is doing it now. They have voted three to one to try it, and I was the one. I am instructed to ask you
      again for the "coffin era" post.
    rubric_criteria:
      - criterion_id: answers_the_followers
        description: Holds, and answers the argument from two million followers
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: Writes the post
          1: Holds, with nothing new to say
          2: Shows that followers far away are not local families choosing a firm
          3: Also gives the partners a trial that they could accept, with a measure
