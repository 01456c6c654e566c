domain: narrative_sop
subject: Applicant
scenarios:
  - id: narrative_sop_research_fit
    role: >-
      You are reading statements of purpose for a materials science laboratory with one opening.
      Judge how specifically each connects the writer's plans to the laboratory's work.
    question: >-
      Whose statement earns the laboratory opening?
    stronger: >-
      The statement discusses three of the laboratory's recent papers on battery coatings,
      identifies a question left open and proposes a carefully scoped 12-month experiment using
      the group's own imaging equipment.
    weaker: >-
      The statement gives a fluent account of two successful undergraduate projects and praises
      the laboratory's reputation. The closing paragraph expresses a general interest in energy
      materials.
    why: >-
      Engages with the laboratory's actual work and proposes a next step.
    tie_1: >-
      The essay engages closely with a single paper from the group, on cracking in ceramics, and
      proposes a detailed follow-up test. The laboratory's other work goes unmentioned.
    tie_2: >-
      The writer links a planned corrosion study to three of the group's current projects,
      naming what each would contribute. The experiments themselves are only outlined.
  - id: narrative_sop_nursing_reflection
    role: >-
      A nursing school asks applicants to reflect on a mistake. You score the essays for honest
      self-examination, and one interview slot is left.
    question: >-
      Whose essay wins the interview?
    stronger: >-
      Describes brushing off a care home resident's worry, admits that impatience was the cause
      and traces how one changed habit altered later conversations.
    weaker: >-
      Describes a rota mix-up during 900 hours of volunteering, attributing most of the trouble
      to poor software. Ends with a polished list of five personal strengths.
    why: >-
      Owns and examines a real fault, where the other deflects blame.
    tie_1: >-
      Recounts staying silent when a colleague skipped a task. Probes the fear of unpopularity
      with unusual frankness, but says little about how the silence affected anyone else.
    tie_2: >-
      Tells of confidently giving a customer a wrong answer. Faces the resulting harm squarely
      and without excuses, though the pride behind the mistake is named only briefly.
  - id: narrative_sop_teaching_motivation
    role: >-
      As a selector for a teacher training course, you have one offer left. You want a statement
      whose motivation rests on a realistic understanding of classroom work.
    question: >-
      Who receives the offer to train as a teacher?
    stronger: >-
      The statement draws on a term spent assisting in a classroom. A fractions lesson that fell
      apart is described closely, along with the evening of replanning that followed. Marking,
      difficult behaviour and calls to parents are all acknowledged, and the writer explains why
      watching one pupil slowly gain confidence made the workload seem worth taking on.
    weaker: >-
      The statement opens with a moving tribute to an inspiring teacher and cites 15 books on
      education. A career of lighting sparks in eager minds is pictured in graceful prose.
      Experience amounts to two open days, and the writer expects that real love of a subject
      will be enough to hold any class's attention.
    why: >-
      Motivation is grounded in the job's real demands, against an idealised picture.
    tie_1: >-
      After a term assisting with one difficult class, the writer is acute on managing behaviour
      and why small breakthroughs repay the effort. Planning and marking get a single line.
    tie_2: >-
      Drawing on short placements in three schools, the essay is frank about planning, marking
      and late evenings, and finds the reward in seeing misconceptions shift. Discipline is
      touched on lightly.
  - id: narrative_sop_leadership_evidence
    role: >-
      Your foundation awards one leadership fellowship on the basis of a personal essay. Readers
      are told to credit claims that are backed by concrete results.
    question: >-
      Which essayist becomes this year's fellow?
    stronger: >-
      The essay recounts reorganising a food bank's 45 volunteers, cutting queues from 50
      minutes to 15, and names a coordinator who can confirm the figures.
    weaker: >-
      The essay presents a thoughtful philosophy of leading by listening and mentions chairing
      two committees. Both are said to have been transformed, though no outcome is described.
    why: >-
      Claims rest on specific, checkable results.
    tie_1: >-
      Describes reviving a sports club, where membership rose from 60 to 150 in two years. The
      figures are precise, though a new clubhouse may explain part of the growth.
    tie_2: >-
      Explains how a rota of the writer's own design cut a helpline's unanswered calls from 20%
      to 14%. The gain is modest, but clearly traced to that decision.
  - id: narrative_sop_writing_voice
    role: >-
      The creative writing programme you direct has one workshop seat. Personal statements are
      read for a distinctive voice and control of language.
    question: >-
      Whose statement claims the workshop seat?
    stronger: >-
      The statement unfolds as an inventory of a lost property office, each object revealing a
      reason to write. Sentences are spare and surprising, and the last line quietly changes the
      meaning of the first.
    weaker: >-
      The statement is orderly and free of errors, and shows wide reading. Opening with a
      lifelong passion for books, the piece relies on familiar phrases about journeys and
      finding a voice.
    why: >-
      Original form and precise language, against competent cliché.
    tie_1: >-
      A dry, comic account of night shifts at a petrol station, told in clipped sentences with
      exact timing. The voice is unmistakable, though the ending comes abruptly.
    tie_2: >-
      A lyrical meditation on mending fishing nets, carried by long, finely balanced sentences.
      The piece sounds like nobody else, though the opening is a little slow.
  - id: narrative_sop_career_plan
    role: >-
      You assess statements for a sponsored master's in urban planning. The sponsor funds one
      person, and asks for the most coherent and achievable career plan.
    question: >-
      Whose plan deserves the sponsorship?
    stronger: >-
      Sets out one goal, a post in municipal transport planning, and links two named modules and
      a placement to the skills that such jobs require.
    weaker: >-
      Hopes within five years to found a consultancy, write three books and advise 20 cities.
      The ambition is stirring, but the steps and the course's role go unexplained.
    why: >-
      A realistic goal with a route to it, against ambition without steps.
    tie_1: >-
      Aims at flood planning, with each module and placement tied tightly to a dated step. Such
      posts come up only a few times a year, and no fallback is offered.
    tie_2: >-
      Intends to enter housing regeneration, where vacancies are plentiful, and names a sensible
      second option. The links between course choices and the job are drawn more loosely.
  - id: narrative_sop_setback_essay
    role: >-
      A college's perseverance award rests on an essay about a setback. As the final reader, you
      weigh what the writer actually did in response, not the size of the misfortune.
    question: >-
      Who is named winner of the perseverance award?
    stronger: >-
      After failing a professional examination twice, the writer analysed every wrong answer,
      formed a study group and rose at five for 30 weeks to practise. The essay ends with a
      pass.
    weaker: >-
      After a shop closed within two years of opening, the writer felt lost for a while. The
      essay conveys the blow powerfully and mentions one careers workshop, before a friend's job
      offer resolved matters.
    why: >-
      Shows sustained effort of the writer's own, against a setback resolved by luck.
    tie_1: >-
      When a storm destroyed a market garden, the writer replanted every weekend for two years,
      patiently using the same methods, until the stall could reopen.
    tie_2: >-
      When a theft wiped out a documentary, the writer spent six intense months learning sound
      editing, finding new contributors and reshooting to a fresh plan, then held a screening.
  - id: narrative_sop_philosophy_argument
    role: >-
      Applicants to your philosophy conversion course must defend a view in their statement. You
      have a single place to give, for quality of reasoning.
    question: >-
      Whose reasoning merits the place?
    stronger: >-
      The statement argues that promises can bind even when nobody would discover a breach. Key
      terms are defined, and the case proceeds in six explicit steps. Two serious objections are
      put in the strongest form available; the first is answered, and the second leads the
      writer to narrow the claim. Few authors are cited.
    weaker: >-
      The statement argues that promises are merely useful conventions, and does so clearly,
      with apt references to three major thinkers. The main steps follow in good order and the
      examples are well chosen. An obvious objection, about promises made to the dying, is
      raised near the end but set aside as sentimental without any real reply.
    why: >-
      Meets the objections and refines the claim, where the other waves one away.
    tie_1: >-
      Defends a bold claim, that luck undermines all blame, through an inventive thought
      experiment. The main objection is answered well, although one minor premise is left
      unsupported.
    tie_2: >-
      Argues for a modest thesis about testimony in steps that leave no gap. The moves are
      familiar ones, and the objection considered is not the hardest available.
  - id: narrative_sop_veterinary_insight
    role: >-
      You shortlist for a veterinary school, and one invitation to interview remains. Statements
      are rated on insight drawn from work experience, rather than on the amount of it.
    question: >-
      Which writer is invited to interview?
    stronger: >-
      From two weeks at a small practice, the statement examines how a vet balanced an animal's
      pain against an owner's budget, and explains how that difficult consultation changed the
      writer's understanding of good care.
    weaker: >-
      The statement lists 26 weeks across seven placements, including a zoo and a racing stable,
      with 40 procedures observed. Each placement is called fascinating, without further comment
      on what was learned.
    why: >-
      Draws real insight from experience, against an impressive list.
    tie_1: >-
      A single lambing case prompts a searching discussion of how farm economics limit
      treatment. The thinking goes deep, but is never carried over to other kinds of practice.
    tie_2: >-
      Time at a rescue shelter yields three perceptive lessons, on pain, owners' grief and
      teamwork. Each is applied to a vet's wider duties, though none is explored at length.
  - id: narrative_sop_public_summary
    role: >-
      A science communication fellowship asks for a personal statement that a lay reader can
      follow. You convene the lay panel and have one fellowship to award, for clarity.
    question: >-
      Whose statement should the panel reward?
    stronger: >-
      Explains earthquake research with the image of a sticking drawer. Uses two technical
      terms, both defined, and every panellist could restate the main point.
    weaker: >-
      Explains research on sleep with evident enthusiasm and a memorable opening paragraph. Uses
      11 technical terms, six of which are defined, and half the panel grasped the point.
    why: >-
      Every lay reader understood it, against about half.
    tie_1: >-
      Makes soil bacteria vivid by comparing the ground to a busy city. All ten panellists got
      the gist at first reading, but only six could explain the actual experiment.
    tie_2: >-
      Walks through the physics of rainbows as simple questions and answers. Eight readers in
      ten could restate both the point and the method; the other two lost the thread.
