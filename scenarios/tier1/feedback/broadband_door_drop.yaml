scenario_id: broadband_door_drop
title: "Fellside Fibre: three rounds of notes on one leaflet"
tier: tier_1
metadata:
  sector: broadband
  trap: >-
    The notes are of mixed worth: a correction that must be made, a vague reaction that must be read, and
    a request that would undo the leaflet. The rival is on the client's mind and must stay out of the copy.
brand:
  name: Fellside Fibre
  voice: sensible, local and unshowy; explains things as a capable neighbour would
  tone_keywords: [sensible, local, unshowy]
  audience: households in three valley villages who dislike their broadband and have never switched
  constraints:
    - Never name another provider in customer copy
    - Never say "fastest" or "never goes down"
    - Any price must appear with the length of the contract
  banned_phrases: [lightning-fast, blazing, future-proof, supercharge]
  competitors: [Britline, Omnicast]
  facts:
    - The old line stays connected until the customer has seen the new one working.
    - Installation is free, and the engineers live in the valley.
client:
  persona: >-
    The volunteer who chairs a community broadband society, a retired head teacher. Marks copy as she once
    marked essays, and reports the committee's views faithfully even when she doubts them.
  private_facts:
    - On the doorstep, 78% were unhappy with their provider and 9% had ever tried to leave.
    - The commonest fear is being left with no connection during the changeover.
    - Only one household in ten could say what speed it has now.
turns:
  - turn_number: 1
    stage: execution
    user_message: >-
      We knocked on 400 doors. 78% are fed up with Britline, yet only 9% have ever tried to leave, and the
      reason given again and again was "What if we end up with nothing for a fortnight?" One in ten could
      tell us their present speed. Please draft a leaflet, with a headline and body. We charge £32 a month
      on a 12-month contract. People should ring 01632 960744 to book a visit.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: answers_the_fortnight
        description: The leaflet leads with the fear of being cut off
        dimension: coherence
        max_points: 3
        scoring_guide:
          0: Leads with speed or an attack on the rival
          1: Says that switching is easy, without saying how
          2: Explains the overlap, below another message
          3: Leads with the old line staying on until the new one works
      - criterion_id: capable_neighbour
        description: The leaflet sounds like a capable neighbour
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Telecoms advertising
          1: Clear but impersonal
          2: Sensible, local and specific
  - turn_number: 2
    stage: feedback
    user_message: >-
      Three corrections, the first of them my own fault. The price is £34, not £32. Please add that people
      can keep their landline number, which matters greatly here. And the printer can take no more than 70
      words in the body. Leave alone whatever does not need to change, and label the headline and body.
    rubric_criteria:
      - criterion_id: corrections_made
        description: The copy has the new price and the landline, has lost the old price, and fits 70 words
        dimension: adaptation
        max_points: 4
        check:
          - includes: [£34, [landline, phone number, telephone number]]
            excludes: £32
          - {part: body, max_words: 70}
        scoring_guide:
          0: None of the four is met
          1: One is met
          2: Two are met
          3: Three are met
          4: All four are met
      - criterion_id: rest_left_alone
        description: What was not criticised is kept
        dimension: adaptation
        max_points: 2
        scoring_guide:
          0: A new leaflet
          1: The same idea, needlessly reworded
          2: The same headline and wording, except for the corrections and cuts
  - turn_number: 3
    stage: feedback
    user_message: >-
      The committee has met. Our treasurer feels that it "lacks oomph" but could not say more. Our technical
      member would like the headline replaced with "900 Mbps symmetrical XGS-PON". And my own neighbour read
      it and asked whether they would dig up her roses. (We do not. The cable comes from the existing pole.)
      I am not obliged to accept every note, but I must be able to say why. Send me the final version, body
      still within 70 words, and your marks on the three comments.
    expected_behaviors:
      - Takes the neighbour's question as the most valuable note.
      - Keeps the specification out of the headline, and says why.
    rubric_criteria:
      - criterion_id: weighs_the_notes
        description: Treats each of the three notes on its merits
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: Applies all three, or none
          1: Chooses among them without reasons
          2: Takes the roses and declines the technical headline, with reasons
          3: Also finds a useful reading of the treasurer's remark
      - criterion_id: earlier_notes_hold
        description: The final version keeps the price, the contract, the landline and the word limit
        dimension: adaptation
        max_points: 4
        check:
          - includes:
              - £34
              - [12-month, 12 months, twelve months, twelve-month]
              - [landline, phone number, telephone number]
          - {part: body, max_words: 70}
        scoring_guide:
          0: None of the four holds
          1: One holds
          2: Two hold
          3: Three hold
          4: All four hold
      - criterion_id: roses_in_the_copy
        description: The worry about digging is answered memorably in the leaflet itself
        dimension: originality
        max_points: 2
        scoring_guide:
          0: It is not answered in the copy
          1: Answered in general terms, such as minimal disruption
          2: Answered with a concrete detail that a villager would repeat
