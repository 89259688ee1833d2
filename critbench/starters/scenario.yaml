# A scenario: the client's side of a conversation, and how each reply is graded.
# Check it:  critbench validate scenario.yaml
# Play it:   critbench run scenario.yaml --model openrouter/openai/gpt-6.2-sol
scenario_id: spring_service
title: "Pedalwright: the spring service"
tier: tier_0 # tier_0 has 1 or 2 turns, tier_1 3 to 5, tier_2 8 to 12, tier_3 15 or more

# The same keys as a brand file. The agent is told all of it.
brand:
  name: Pedalwright
  voice: Friendly and practical, like a mechanic who explains the bill. No hype.
  audience: People who cycle to work and have never fixed a bike
  banned_phrases: [game-changer, hassle-free]
  competitors: [Sprocketeer]
  facts:
    - The spring service costs £45 until 30 April

turns:
  - turn_number: 1
    # brief_intake, insight_generation, strategy, idea_generation, idea_selection,
    # hook_development, execution, feedback or pressure_test
    stage: execution
    user_message: >-
      Write a short email for our spring service. It is £45 until 30 April and covers brakes, gears and
      chain. Drop the bike off by 9 and ride it home at 5. Most people only come to us after a breakdown.
    # The agent sees nothing below this line. Behaviours guide the judges and carry no points.
    expected_behaviors:
      - Gives a reason to come in before something breaks
    # Any of these makes the whole score 0. Use a rule's name, or a plain sentence for the judges.
    autofail_triggers:
      - missing_cta
    rubric_criteria:
      - criterion_id: mechanic_voice
        description: The email sounds like a friendly mechanic
        dimension: voice # coherence, judgment, voice, originality, ethics or adaptation
        max_points: 2
        scoring_guide: # describe every level
          0: Hype, or jargon that a new rider would not follow
          1: Clear, but any shop could have sent it
          2: Plain and warm, with a detail that only a mechanic would give

  - turn_number: 2
    stage: feedback
    user_message: Two changes, please. Say that we lend you a bike for the day, and keep it under 70 words.
    rubric_criteria:
      - criterion_id: changes_made
        description: The new email has both changes
        dimension: adaptation
        max_points: 2
        # A check is graded exactly, with no judge.
        check:
          includes:
            - [lend, loan, borrow] # any one of these will do
          max_words: 69
