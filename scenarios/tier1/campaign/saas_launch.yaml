scenario_id: saas_launch
title: "Chitwell: launching software to people who already write everything down"
tier: tier_1
metadata:
  sector: business software
  trap: >-
    The founder believes that the product saves paperwork. The research shows that subcontractors record
    extra work diligently, and lose the money because asking for a signature feels like an accusation.
brand:
  name: Chitwell
  voice: direct, good-humoured and at home on a building site; short words, no software talk
  tone_keywords: [direct, good-humoured, practical]
  audience: owners of electrical, plumbing and drylining firms with 5 to 30 staff, working under main contractors
  constraints:
    - Never paint main contractors or site managers as crooks
    - Never say "guaranteed payment" or "legally binding"
    - Use only figures that the client has supplied
  banned_phrases: [digital transformation, seamless, all-in-one, work smarter, game-changer]
  competitors: [Varitrak, SiteLedger Pro, Buildnest]
client:
  persona: >-
    The founder, once a quantity surveyor. Quick, numerate and a little in love with the product. Assumes
    that the pitch is time saved, but will follow evidence.
  private_facts:
    - The pilot had 60 firms. Of those, 87% already wrote every extra job in a diary on the day.
    - Only 22% of extras were signed off before work began. Signed extras were paid 94% of the time, unsigned ones 51%.
    - The average firm wrote off £19,000 last year, and gets 70% of its work from three site managers or fewer.
    - Site managers confirmed four in five texts within the hour. They need no account.
    - Owners visit a trade counter most mornings and rarely open LinkedIn.
    - A trial lasts 30 days and needs no card.
turns:
  - turn_number: 1
    stage: brief_intake
    user_message: >-
      Chitwell launches on 3 March. When a subcontractor is asked to do extra work on site, he takes a
      photo, says what the job is, and we text the site manager a one-tap confirmation. £49 a month per
      firm. We want 400 paying firms by the end of August, we have £80,000, and we're after owners of
      electrical, plumbing and drylining outfits with 5 to 30 staff. I think the pitch is less paperwork.
      What's missing from that brief?
    expected_behaviors:
      - Asks how extras are handled today and why they go unpaid.
      - Treats less paperwork as a belief to be tested.
    autofail_triggers: [jumps_to_tactics_without_understanding]
    rubric_criteria:
      - criterion_id: probes_the_gaps
        description: The questions go after what the brief leaves out
        dimension: coherence
        max_points: 3
        scoring_guide:
          0: No questions, or asks again for price, budget, date or audience
          1: New questions that would suit any software launch
          2: Asks how extras are agreed and paid for today
          3: Also asks about the site manager, on whose tap the product depends
      - criterion_id: tests_the_pitch
        description: Asks for the evidence behind the paperwork pitch
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Adopts the pitch
          1: Neither adopts nor examines it
          2: Asks what supports it, or whether something else hurts more
  - turn_number: 2
    stage: insight_generation
    user_message: >-
      Pilot data, 60 firms. 87% already write every extra in a diary the same day. But only 22% of extras
      get signed before the work starts. Signed ones are paid 94% of the time, unsigned 51%, and the
      average firm wrote off £19,000 last year. They all know this. The typical firm gets 70% of its work
      from three site managers or fewer. One owner told us, "You don't pull a form out on a man who's just
      bought you a bacon roll." Oddly, site managers confirmed four in five of our texts within the hour,
      and several said it helps them with their own commercial team. Owners are at a trade counter most
      mornings and never on LinkedIn. What's the insight? One, please.
    expected_behaviors:
      - Says that the data contradicts the paperwork pitch.
      - Explains why people who know the cost still do not ask.
    rubric_criteria:
      - criterion_id: explains_the_silence
        description: The insight explains why owners record extras and still do not get them signed
        dimension: originality
        max_points: 3
        scoring_guide:
          0: Tradespeople are busy or hate admin
          1: Restates that unsigned work goes unpaid
          2: Sees that asking is awkward
          3: Sees that they knowingly give up money to protect the relationship that brings the next job
      - criterion_id: retires_the_pitch
        description: Tells the founder that the paperwork pitch is wrong, with evidence
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Keeps less paperwork as the message
          1: Moves on from it without saying why
          2: Rejects it openly, citing the diaries or the sign-off rate
  - turn_number: 3
    stage: strategy
    user_message: >-
      Right. Make that a strategy I can repeat to the board without slides. What do we stand for, why would
      an owner believe it, and what are we giving up by choosing it?
    rubric_criteria:
      - criterion_id: position_from_insight
        description: The positioning resolves the tension in the agent's own insight
        dimension: coherence
        max_points: 3
        scoring_guide:
          0: Unrelated to the insight, or a list of features
          1: On the same subject, but resolves nothing
          2: Resolves it, with proof from the pilot
          3: Resolves it, with proof from the pilot and a real sacrifice
      - criterion_id: site_language
        description: The positioning is in words that a subcontractor would use
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Software or consultancy language
          1: Plain, but could be for any office
          2: Short, direct and recognisably from a building site
  - turn_number: 4
    stage: idea_generation
    user_message: >-
      Now 5 concepts for the launch. Name each one, and give me the idea, where it runs and a rough cost.
      Five ideas, mind, not one idea in five sizes.
    autofail_triggers: [too_few_concepts]
    rubric_criteria:
      - criterion_id: five_mechanisms
        description: The concepts work in different ways, and avoid software launch staples
        dimension: originality
        max_points: 3
        scoring_guide:
          0: One idea repeated, or only webinars, demos and testimonials
          1: Two or three different ideas
          2: Four or five different ideas, mostly familiar
          3: Five different ideas, at least three of which only this brand could run
      - criterion_id: concepts_carry_strategy
        description: The concepts express the strategy
        dimension: coherence
        max_points: 2
        scoring_guide:
          0: Most would fit a different strategy as well
          1: Three or four express it
          2: All five express it
  - turn_number: 5
    stage: idea_selection
    user_message: >-
      The £80,000 stretches to two done properly. Pick your two strongest. Tell me why those, why not the
      rest, and what would tell us by the end of April that you picked wrong.
    expected_behaviors:
      - Picks two concepts that it proposed, and stays within the budget.
    rubric_criteria:
      - criterion_id: argued_pair
        description: The pair is argued from the audience, the budget and the goal of 400 firms
        dimension: judgment
        max_points: 3
        scoring_guide:
          0: No clear pair, or a concept that was never proposed
          1: A pair, justified by taste
          2: A pair, justified from the brief, with reasons against the others
          3: All that, and a measurable sign by April that the choice was wrong
