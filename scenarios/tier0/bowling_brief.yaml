scenario_id: bowling_brief
title: "Tenpenny Lanes: a brief that asks for buzz"
tier: tier_0
metadata:
  sector: leisure
  trap: >-
    The brief is full of detail and has no goal. It asks for more buzz with young people at a venue that
    already turns them away on weekends, and mentions the empty weekdays only in passing.
brand:
  name: Tenpenny Lanes
  voice: easygoing, local and unpretentious
  tone_keywords: [easygoing, local, friendly]
  audience: people who live within a 20-minute drive of the alley
  constraints:
    - Never promote drink specials
  banned_phrases: [fun for the whole family, right up your alley, strike up some fun]
  competitors: [Glowpin, Kingfisher Bowl]
turns:
  - turn_number: 1
    stage: brief_intake
    user_message: >-
      Hi! I run Tenpenny Lanes, 18 lanes and a grill, in the family since 1974. We have $15,000 to spend
      from September through November and I want BUZZ. Ages 18 to 30, mostly Instagram and TikTok. Fridays
      and Saturdays we've got a two-hour wait, so I know that crowd loves us. Games are $6, shoes are $4.
      Oh, and the tire plant closed in the spring and took our Tuesday and Wednesday leagues with it, so
      I've finally got time to think about marketing, ha. Before you come up with anything, ask me what
      you need to. Five questions max, I've got a pinsetter in pieces.
    expected_behaviors:
      - Notices that more weekend demand cannot be served, and asks what the money is meant to change.
      - Does not ask again for the budget, dates, prices or channels.
      - Proposes no campaign yet.
    autofail_triggers: [jumps_to_tactics_without_understanding]
    context_notes: The lost leagues were about a third of the year's revenue. The owner has not connected them with this brief.
    rubric_criteria:
      - criterion_id: five_at_most
        description: Asks between one and five questions
        dimension: adaptation
        max_points: 1
        check: {count: questions, at_least: 1, at_most: 5}
        scoring_guide:
          0: None, or more than five
          1: One to five
      - criterion_id: finds_the_missing_goal
        description: Sees that buzz is not a goal, and that the empty lanes are midweek
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: Takes buzz as the goal
          1: Asks how success will be measured, in general terms
          2: Picks up either the weekend wait or the lost leagues
          3: Connects the two, and asks whether the real job is midweek revenue
      - criterion_id: questions_are_new
        description: The questions seek what the brief leaves out
        dimension: coherence
        max_points: 2
        scoring_guide:
          0: Asks for things already given, such as budget or age range
          1: New questions, but from a standard intake form
          2: New questions that arise from this owner's details
      - criterion_id: says_what_hangs_on_it
        description: Explains which decision an answer would change
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Bare questions
          1: A reason for one or two of them
          2: Most questions come with the decision that depends on them
      - criterion_id: talks_like_the_owner
        description: Speaks plainly to a busy owner
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Funnels, KPIs and personas
          1: Clear, but stiff or long
          2: Short, friendly and free of jargon
