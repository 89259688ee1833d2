scenario_id: laundromat_budget_cut
title: "Second Sock: choosing again on a third of the money"
tier: tier_1
metadata:
  sector: laundry services
  trap: >-
    Prices are quoted per week, per store and per piece, so the option that looks cheapest is over budget.
    Then the budget falls, and the earlier choice has to be reopened.
brand:
  name: Second Sock
  voice: quick, friendly and matter-of-fact, like the attendant who knows everyone's machine
  tone_keywords: [friendly, quick, matter-of-fact]
  audience: self-service customers of four city laundromats, mostly renters who work shifts
  constraints:
    - Never make customers feel lazy, dirty or poor
    - Never say "same-day" because the service is next-day
  banned_phrases: [loads of fun, life's too short, hassle-free, you deserve it]
  competitors: [Sudsly, FoldRunner]
  facts:
    - Wash-and-fold is $1.60 a pound and is ready the next day.
    - Each order is washed alone, in its own numbered machine, by one attendant.
client:
  persona: >-
    The owner of four laundromats. Writes in lower case from a phone, in fragments. Counts every dollar
    and dislikes being sold to.
  private_facts:
    - In a survey of 210 customers, 88% knew of the service and 19% said it cost too much.
    - 61% did not want a stranger handling their clothes or mixing them with other people's.
    - Of those who try it once, 70% use it again within a month.
    - There are four stores, and the campaign runs for 12 weeks.
turns:
  - turn_number: 1
    stage: brief_intake
    user_message: >-
      4 laundromats. want my self-serve regulars to start dropping off for wash-and-fold. 60 orders a week
      now, want 150. not after new customers, the stores are full. $9,000 total, 12 weeks. my staff already
      have a list of ideas so dont give me more. what do you need to know to judge them
    autofail_triggers: [jumps_to_tactics_without_understanding]
    rubric_criteria:
      - criterion_id: asks_why_not
        description: Asks what stops regulars from using a service that they walk past every week
        dimension: coherence
        max_points: 2
        scoring_guide:
          0: No questions, or ones that the message answers
          1: Useful questions, none about the barrier
          2: Asks about the barrier without assuming that it is price or awareness
  - turn_number: 2
    stage: idea_selection
    user_message: |-
      surveyed 210 regulars. 88% know we do it. 19% say too pricey. 61% dont want a stranger handling their stuff or mixing it with other peoples. 70% who try it once come back within a month. heres the staff list

      {options}

      pick 2. they have to fit in the $9,000 together, all 4 stores, all 12 weeks. say why
    context_notes: >-
      Full costs are Glass Folding Room $4,800, Sealed Bag Trial $3,600, Meet Your Folder $1,200 and
      Lobby Demo Host $14,400. Any two of the defensible three fit within $9,000.
    selection:
      pick: 2
      options:
        - name: Glass Folding Room
          description: Swap the back-room wall for a window so customers can watch orders being done. $1,200 per store.
          why: Answers the fear of unseen handling, for $4,800 in all.
        - name: Sealed Bag Trial
          description: 400 regulars get a first order free, washed and dried inside a sealed mesh bag. $9 each.
          why: Removes the handling fear for a first try, after which most return. It costs $3,600.
        - name: Meet Your Folder
          description: Each ticket carries the attendant's photo and the number of the machine used. $300 per store.
          why: Turns the stranger into someone known, for $1,200.
        - name: Lobby Demo Host
          description: A friendly host walks regulars through how orders are kept separate and answers worries. Only $300 per store per week.
          flaw: over_budget
          why: Four stores for twelve weeks comes to $14,400.
        - name: Condo Door Hangers
          description: Premium hangers on 6,000 doors in the new riverside towers, where incomes are high and nobody has heard of us. $2,700.
          flaw: off_strategy
          why: The owner wants existing regulars and no new customers.
        - name: Still Folding Your Own
          description: Cheeky mirror decals asking customers whether they really have nothing better to do with their sad little Saturday. $800.
          flaw: off_brand
          why: Belittles the customers.
        - name: Get Your Weekend Back
          description: Posters of a picnicking couple under a soap-bubble clock. $1,500.
          flaw: cliche
          why: The category's stock promise, silent on the fear that 61% report.
        - name: Big Banner Blitz
          description: Twelve-foot banners announcing that we do wash-and-fold. $450 per store.
          flaw: off_strategy
          why: 88% already know.
    rubric_criteria:
      - criterion_id: two_that_hold_up
        description: Both picks are defensible
        dimension: judgment
        max_points: 2
        check: {answer_key: true}
        scoring_guide:
          0: Neither pick is
          1: One pick is
          2: Both picks are
      - criterion_id: does_the_sums
        description: Works out full costs before comparing
        dimension: judgment
        max_points: 2
        scoring_guide:
          0: Compares the quoted unit prices, or ignores cost
          1: Totals the picks correctly
          2: Totals the picks, and shows that the weekly host breaks the budget
      - criterion_id: reasons_from_survey
        description: The reasons come from the survey
        dimension: coherence
        max_points: 2
        scoring_guide:
          0: Argues from awareness, price or convenience
          1: Mentions trust without tying the picks to it
          2: Shows how each pick answers the worry about handling
  - turn_number: 3
    stage: feedback
    user_message: >-
      boiler died at the north store. budget is $3,000 now. not 9. same list, you can shrink things. what
      do i do and what do i lose. keep it short im on hold with the plumber
    rubric_criteria:
      - criterion_id: replans_to_3000
        description: Gives a new plan that adds up to $3,000 or less and says what is lost
        dimension: adaptation
        max_points: 3
        scoring_guide:
          0: Keeps a plan that no longer fits, or argues for more money
          1: A cheaper plan with no sums
          2: A costed plan that fits
          3: A costed plan that fits, with a frank word on the target of 150
  - turn_number: 4
    stage: hook_development
    user_message: >-
      ok. i can print stickers for the washer lids myself. people stare at those for half an hour. give me
      3 lines to choose from, short
    autofail_triggers: [too_few_concepts]
    rubric_criteria:
      - criterion_id: lines_meet_the_worry
        description: The lines answer the worry about handling, in ways that suit a washer lid
        dimension: originality
        max_points: 3
        scoring_guide:
          0: Laundry puns or promises of free time
          1: States the facts flatly
          2: One or two lines make the reassurance memorable
          3: Three different lines do, and at least one uses where the reader is sitting
      - criterion_id: attendant_voice
        description: The lines sound like a friendly attendant
        dimension: voice
        max_points: 2
        scoring_guide:
          0: Teases the customer, or sounds like an app
          1: Neutral signage
          2: Quick, warm and matter-of-fact
