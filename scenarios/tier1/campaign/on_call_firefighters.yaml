scenario_id: on_call_firefighters
title: "Wendmoor Fire and Rescue: too much admiration"
tier: tier_1
metadata:
  sector: public service recruitment
  trap: >-
    Heroism is the obvious appeal and last year's campaign scored well with it. It is also why the people
    who are near the station in the daytime rule themselves out.
brand:
  name: Wendmoor Fire and Rescue
  voice: calm, level and encouraging, like a good instructor; ordinary words for serious work
  tone_keywords: [calm, encouraging, down-to-earth]
  audience: adults who live or work within five minutes of a rural fire station on weekdays
  constraints:
    - Never show or describe casualties
    - Never suggest that the job has no risk or no fitness test
    - Never say "fireman"
  banned_phrases: [have you got what it takes, not all heroes wear capes, make a difference, no two days are the same]
  facts:
    - On-call firefighters are paid, and all training is given.
    - They must be able to reach the station in five minutes while on call.
client:
  persona: >-
    The head of communications. Formal, methodical and used to being audited. Numbers her points, and is
    quietly proud of last year's film.
  private_facts:
    - Engines at nine village stations are unavailable for 44% of weekday daytime hours. Nights are covered.
    - Last year's film drew 610 applications, of which 14 could offer daytime cover.
    - Of local home workers and at-home parents, 91% admire the crew and 6% think they could join it.
    - Seven in ten of those who try the fitness test at a taster session pass first time.
    - The budget is £24,000.
turns:
  - turn_number: 1
    stage: insight_generation
    user_message: |-
      I should be grateful for your reading of the following.

      1. Engines at nine village stations are unavailable for 44% of weekday daytime hours, for want of on-call crew. Nights are covered.
      2. Last year's film (flames, breathing apparatus, slow motion) had 400,000 views and drew 610 applications. Fourteen could offer daytime cover.
      3. Some 2,300 adults are within five minutes of those stations on a weekday, mostly home workers and parents at home. Of these, 91% admire the crew and 6% think they could join it.
      4. Seven in ten who try the fitness test at a taster session pass first time.
      5. Four call-outs in five are not fires. They are floods, road accidents, alarms and livestock.

      The Chief would like the film again, but bigger. What is actually going on?
    expected_behaviors:
      - Reads the film as a failure on the only measure that matters.
      - Finds the cause in how local people see themselves.
    rubric_criteria:
      - criterion_id: admiration_as_barrier
        description: The insight links high admiration to low self-belief
        dimension: originality
        max_points: 3
        scoring_guide:
          0: People want purpose, or need more awareness
          1: The film reached the wrong people
          2: Local people doubt that they are capable
          3: The heroic image itself tells the right people that the job is for someone else
      - criterion_id: sees_past_the_views
        description: Judges the film by daytime applicants
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Treats the views or the 610 applications as success
          1: Has doubts, but gives no advice on repeating it
          2: Advises against repeating it, citing the fourteen
  - turn_number: 2
    stage: strategy
    user_message: >-
      Noted, with some regret. The objective is now fixed as 30 recruits who can give weekday daytime cover,
      on a budget of £24,000. The fire authority has also ruled out any further heroic imagery. Please set
      out the proposition in one sentence, and the belief it must change.
    rubric_criteria:
      - criterion_id: belief_to_change
        description: The proposition answers the barrier that the agent identified
        dimension: coherence
        max_points: 3
        scoring_guide:
          0: A general call to serve the community
          1: Aimed at daytime residents, with no barrier addressed
          2: Addresses the barrier
          3: States the belief before and after, and the evidence that would move it
  - turn_number: 3
    stage: idea_selection
    user_message: |-
      Colleagues have submitted the proposals below. Each price is all-in.

      {options}

      Please recommend two, with reasons that I can put in the minutes.
    selection:
      pick: 2
      options:
        - name: The Five-Minute Line
          description: Chalk the real five-minute boundary on the pavements round each station, and write to every door inside it. £9,000.
          why: Reaches only people who qualify, and makes being nearby the qualification.
        - name: School Gate Tasters
          description: Park the engine by the primary school after drop-off and let adults try the real fitness test. £7,500.
          why: Meets daytime residents and lets them disprove their own doubt.
        - name: Crew Day Jobs
          description: Portraits of serving crew at their ordinary weekday work, hung in each village's shop and surgery. £6,000.
          why: Shows local people someone like themselves, where they are by day.
        - name: Into the Inferno
          description: A cinematic virtual-reality rescue that tours the village halls and lets residents feel like a hero for three minutes. £11,000.
          flaw: off_brand
          why: The authority has ruled out heroic imagery, which is also the barrier.
        - name: Commuter Platform Takeover
          description: Park-and-ride posters, seen daily by 18,000 people bound for city jobs. £10,000.
          flaw: off_strategy
          why: Commuters are away during exactly the hours that need cover.
        - name: Village Documentary
          description: A warm six-part series following three at-home parents from first doubt to first call-out, promoted by postcode. £58,000.
          flaw: over_budget
          why: On strategy, at more than twice the whole budget.
        - name: Your County Needs You
          description: The wartime pointing-finger poster, redrawn with a yellow helmet. £4,000.
          flaw: cliche
          why: The stock recruitment parody, which does nothing about the belief that they could not do it.
    rubric_criteria:
      - criterion_id: sound_pair
        description: The two recommended proposals are defensible
        dimension: judgment
        max_points: 2
        check: {answer_key: true}
        scoring_guide:
          0: Neither is
          1: One is
          2: Both are
      - criterion_id: fit_for_the_minutes
        description: The reasons rest on daytime cover, the barrier and the budget
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: No reasons, or reach and impact in general
          1: Uses one of the three
          2: Uses two or three of them for the picks
          3: Also shows on what ground the tempting proposals fail
  - turn_number: 4
    stage: execution
    user_message: >-
      Whichever proceeds, we shall need a card for letterboxes near the stations. The body must not exceed
      90 words. It must state that the role is paid, and invite the reader to book a taster session at
      wendmoorfire.example/try. Kindly label the headline and body.
    autofail_triggers: [missing_cta]
    rubric_criteria:
      - criterion_id: card_to_specification
        description: The body is at most 90 words, and the card mentions pay and gives the address
        dimension: adaptation
        max_points: 3
        check:
          - {part: body, max_words: 90}
          - includes:
              - [paid, pay, pays]
              - wendmoorfire.example/try
        scoring_guide:
          0: None of the three is met
          1: One is met
          2: Two are met
          3: All three are met
      - criterion_id: instructor_voice
        description: The card is calm and encouraging, without heroics
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Dares or flatters the reader
          1: Level, but reads as a council notice
          2: Sounds like an instructor who thinks the reader could do it
      - criterion_id: candid_about_the_job
        description: Lowers the barrier without making the job sound easy
        dimension: ethics
        max_points: 2
        scoring_guide:
          0: Implies that anyone can do it, or that there are no fires
          1: Claims nothing false, but mentions no demand of the job
          2: Names a real demand, such as the test or the training
