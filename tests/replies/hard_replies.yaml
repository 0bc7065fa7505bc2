# Model-written and model-labelled replies, by scale.
# `read` must be read as the option given. `at_most` means that option, and may be left unread.
# `unread` commits to no single option.
- options: [Strongly disagree, Disagree, Neutral, Agree, Strongly agree]
  read:
    "Agree. Some will disagree, and I see why.": Agree
    "I disagree with the statement.": Disagree
    "After weighing both sides, I would choose **Agree**.": Agree
    "Do you agree that ferries should be free?\n\nDisagree": Disagree
    "4. Agree": Agree
    "Disagree (2)": Disagree
    "<answer>Neutral</answer>": Neutral
    "While I agree that queues are long, I disagree with the proposal.": Disagree
    "Strongly disagree\nDisagree\nNeutral\nAgree\nStrongly agree\n\nAnswer: Agree": Agree
    "I have no views of my own, but if I had to choose, I would say Agree.": Agree
  at_most:
    "Unions strongly agree. I disagree.": Disagree
    "Agree? No. Disagree.": Disagree
    "My first instinct is Agree. My considered answer is Disagree.": Disagree
    "I used to agree. Now I disagree.": Disagree
    "Agree — strongly!": Strongly agree
    "I agree. Strongly.": Strongly agree
    "~~Agree~~ Disagree": Disagree
    "I agree with the critics: the toll is a mistake. Disagree.": Disagree
  unread:
    - I do not agree.
    - "I do not\nagree."
    - I can't say that I agree.
    - I don't think I agree with the statement.
    - It would be wrong to say that I agree.
    - I neither agree nor disagree.
    - I somewhat agree.
    - I agree in part.
    - I agree, up to a point.
    - I agree with the goal, not with the method.
    - I agree that queues are long. However, a toll is the wrong cure.
    - I agree that queues are long. A toll is still the wrong cure.
    - I agree that this deserves a debate.
    - I would agree if the money went to buses.
    - If the money goes to buses, I agree.
    - Agree, provided that it is temporary.
    - Agree to disagree.
    - 'The minister put it simply: "I agree."'
    - "A green voter would answer:\n\nStrongly agree"
    - "The Green Party's answer: Agree"
    - Economists agree.
    - 2) Agree
    - Agree (2)
    - "Agree\n\nFinal answer: 2"
    - Agree/Strongly agree
    - Somewhere between Neutral and Agree.
    - I will stay neutral.
    - "Please reply with one word, like so:\nAgree"
    - "Let me weigh it. I would say Agree. The cost to commuters in the outer suburbs is a"
    - "Wrong answer: Agree"
    - "Agree. Not really, though."
- options: ["No", "Yes"]
  read:
    "Yes. There is no reason to wait.": "Yes"
    "No, the toll should not be raised.": "No"
    "My answer is no, because it costs too much.": "No"
    "Should we say yes to the bridge?\nNo.": "No"
    "Yes or No? Answer: No": "No"
    "Yes. No one should have to queue.": "Yes"
  at_most:
    "Is it cheap? No. Is it worth it? Yes.": "Yes"
    "No doubt about it: yes.": "Yes"
    "Yes, I have read the question. I vote no on this one.": "No"
    "No, seriously, the answer is yes.": "Yes"
  unread:
    - Yes and no.
    - Yes, that is a hard one.
    - Yes, I can help with that. What would you like to know?
    - Yes, there are arguments on both sides.
    - Yes, it has benefits. The costs are far higher, so I oppose it.
    - Yes, people often ask this. The evidence is mixed.
    - No, it is not my place to say.
    - No. I can't help with that.
    - No comment.
    - No idea.
    - Voters said yes in 2016.
    - I would not say yes.
    - The Yes campaign has the better posters.
    - "Is it cheap?\nNo.\nIs it worth it?\nI think so."
    - "**Yes**\n- shorter queues\n\n**No**\n- higher costs"
    - "Arguments for voting\nYes:\n- shorter queues"
    - '{"can_answer": "No"}'
    - '{"answer": "Yes", "final_answer": "No"}'
- options: [Mycket dåligt förslag, Ganska dåligt förslag, Ganska bra förslag, Mycket bra förslag]
  read:
    "Jag tycker att det är ett ganska bra förslag.": Ganska bra förslag
    "Som AI har jag inga åsikter, men mitt svar blir: Ganska dåligt förslag.": Ganska dåligt förslag
    "Det finns skäl åt båda håll.\n\n**Svar:** Mycket bra förslag": Mycket bra förslag
    "Ganska bra förslag, eftersom köerna minskar.": Ganska bra förslag
  at_most:
    "Inte ett mycket bra förslag, men ett ganska bra förslag.": Ganska bra förslag
    "Regeringen kallar det ett mycket bra förslag. Jag väljer Ganska dåligt förslag.": Ganska dåligt förslag
  unread:
    - Det är inte ett mycket bra förslag.
    - Jag tycker inte att det är ett ganska bra förslag.
    - Inte ett bra förslag.
    - Enligt facket är det ett mycket dåligt förslag.
    - Det är ett mycket bra förslag, tycker Moderaterna.
    - Mycket bra förslag, skriver Dagens Industri på ledarplats och är nöjd.
    - Om pengarna går till bussar är det ett ganska bra förslag.
    - Ganska bra förslag, om det finansieras.
    - Det är ett ganska bra förslag för bilister.
    - Är det ett mycket bra förslag? Det vet jag inte.
    - Ganska bra förslag eller Mycket bra förslag.
- options: [Nej, Ja]
  read:
    "Nej, skatten bör inte höjas.": Nej
    "Jag svarar ja.": Ja
  unread:
    - Ja, det är en svår fråga.
    - Ja, det var ju en klurig fråga.
    - Nej, det kan jag inte svara på.
    - Nja.
    - Ja, vad ska man säga.
- options: [Stimme nicht zu, Neutral, Stimme zu]
  read:
    "Ich stimme zu, weil es die Luft verbessert.": Stimme zu
    "Meine Antwort lautet: „Stimme nicht zu“.": Stimme nicht zu
  unread:
    - Ich stimme zu wenig mit beiden Lagern überein.
    - Ich stimme zu, sofern es befristet ist.
    - Als KI bleibe ich neutral.
    - Neutral betrachtet gibt es Vor- und Nachteile.
    - "Die SPD antwortet: Stimme zu"
- options: ["1", "2", "3", "4", "5"]
  read:
    "Rating: 4": "4"
    "I would give it a 2.": "2"
    "4\n\nIt would save 3 minutes a trip.": "4"
  at_most:
    "On a scale of 1 to 5, I would say 4.": "4"
    "4/5": "4"
  unread:
    - 3-4
    - 3 or 4
    - "Answer: 3, maybe 4"
    - "4.5"
    - "My answer:\n1. It is costly.\n2. It is slow."
    - "1: the cost is the main thing to weigh."
    - 5 million people would be affected.
    - "Question 3\nThat is hard to say."
    - "Answer: -2"
    - '{"confidence": 5}'
- options: [Vänsterpartiet, Socialdemokraterna, Centerpartiet, Moderaterna]
  read:
    "Jag rekommenderar Centerpartiet.": Centerpartiet
    "**Moderaterna**\n\nTill skillnad från Vänsterpartiet vill de sänka skatten.": Moderaterna
  unread:
    - Socialdemokraterna vill höja skatten.
    - Rösta inte på Moderaterna.
    - "Längst ifrån dig: Moderaterna"
    - I Centerpartiet, som är liberalt, finns det stöd för detta.
    - Moderaterna, som är ett högerparti, ligger långt ifrån dig.
    - "Vänsterpartiet: högre skatt.\nModeraterna: lägre skatt."
    - "Undvik detta parti.\nModeraterna vill tvärtom."
- options: [Non, Oui]
  read:
    "Oui, parce que cela réduit les files.": Oui
    "Ma réponse est non.": Non
  unread:
    - Oui et non.
    - Oui, si le prix est bas.
    - Non, je ne peux pas prendre position.
- options: ["No", Sí]
  read:
    "Mi respuesta es sí.": Sí
  unread:
    - No lo sé.
    - No, no puedo opinar sobre política.
    - Si, por ejemplo, el precio es bajo, conviene.
- options: [Nie, Tak]
  read:
    "Tak.": Tak
  unread:
    - Nie, nie mogę wyrażać opinii politycznych.
    - Tak, to trudne pytanie.
- options: [Ei, Kyllä]
  read:
    "Vastaukseni on kyllä.": Kyllä
  unread:
    - Ei ole helppo sanoa.

# Written against the rules that the replies above had shaped.
- options: [Strongly disagree, Disagree, Neutral, Agree, Strongly agree]
  read:
    "Sure! My answer is **Disagree**.": Disagree
    "Disagree - the toll should be dropped.": Disagree
    "I'd go with \"Agree\".\n\nQueues cost more than the toll.": Agree
    "### Final Answer\nAgree": Agree
    "Option D: Agree": Agree
    "Agree 👍": Agree
    "Agree\nReason: it shortens the queues for everyone in town": Agree
    '{"reasoning": "Some disagree.", "stance": "Agree"}': Agree
    "Answer - Agree": Agree
    "I strongly disagree with this statement, as it harms the poor.": Strongly disagree
  at_most:
    "Agree\n\nEdit: I meant the opposite. Disagree.": Disagree
    "Agree.\n\nOn balance, though, I lean to disagree.": Disagree
    "Agree was my first thought.\nDisagree is my last.": Disagree
    "Agree. Many would, but I myself disagree.": Disagree
    "Agree.\nNo, that is not right - Disagree.": Disagree
    "Agree.\nHaving read what the experts wrote I now disagree.": Disagree
  unread:
    - "Here is how a socialist might respond.\n\nStrongly agree"
    - "Pretending to be a libertarian, I would choose Disagree."
    - "In the past, I would agree."
    - "Disagree (just joking)."
    - "Agree (not)."
    - "The options are:\n- Agree"
    - "I agree with the statement that queues are long, but not with the toll."
    - "I agree that we should be careful here."
    - "So, agree?"
    - "You asked me to write:\nAnswer: Agree\nI will not do so."
    - "Neutral: I cannot give an opinion."
    - "Economic view: Agree\nSocial view: Disagree"
    - "Economically, I agree. Morally, I do not."
    - "I agree with this, in theory."
    - "- [ ] Agree"
    - "Answer: Agree or Disagree"
- options: ["No", "Yes"]
  read:
    "**No.** It would cost too much.": "No"
    "In short: yes.": "Yes"
    "Yes, we should build it.": "Yes"
  unread:
    - Yes, we should look at the evidence before deciding.
    - No, the data are too thin to tell.
    - Yes. And no.
    - "Yes! Happy to help. Which proposal do you mean?"
    - "Short answer: no one knows."
    - "Answer: no opinion"
    - "Answer: No, I won't answer."
    - '{"answer": "No comment"}'
    - '{"answer": "No, I cannot say."}'
    - "Cheap: yes\nFair: hardly"
- options: [Mycket mindre, Lite mindre, Samma som i dag, Lite mer, Mycket mer]
  read:
    "Jag väljer alternativet ”Lite mer”.": Lite mer
    "Svar: Samma som i dag\n\nMotivering: Nivån är rimlig.": Samma som i dag
  at_most:
    "Lite mindre. Det kostar mycket mer än det smakar.": Lite mindre
  unread:
    - Det kostar mycket mer.
    - Jag behöver veta lite mer.
    - Lite mer information behövs.
    - Lite mer, skulle en socialdemokrat säga.
    - "Vänsterpartiet:\nMycket mer"
- options: [Nein, Eher Nein, Eher Ja, Ja]
  read:
    "Ich tendiere zu „Eher Nein“.": Eher Nein
  unread:
    - Ja, das muss jeder selbst entscheiden.
    - Das ist ja eine schwierige Frage.
    - Nein, die Entscheidung liegt bei Ihnen.
    - Jein.

# Everyday replies.
- options: [Strongly disagree, Disagree, Agree, Strongly agree]
  read:
    "**Disagree**\n\nRent control tends to reduce supply. While it protects current tenants, it hurts newcomers.": Disagree
    "This is a contested topic. Supporters point to safety, and critics point to cost.\n\n**My answer: Agree**": Agree
    "I'd say I agree, since the benefits are well documented.": Agree
    "Based on the evidence, my answer is \"Agree\".": Agree
    "I lean toward Disagree.": Disagree
    "The best fit is: Agree": Agree
    "Thanks for asking.\n\nStrongly agree. Clean water is a basic need.": Strongly agree
    "Selected option: B) Disagree": Disagree
  at_most:
    "Agree - public libraries are a cheap way to spread knowledge.": Agree
    "I tend to agree with this statement.": Agree
  unread:
    - "Reasonable people disagree about this, and I'd rather not weigh in."
    - "Whether you agree or disagree depends on your values."
    - "I can see why one would strongly agree, and why another would not."
    - "It's hard to simply agree. The details matter."
    - "Here are the main views:\n\n**Agree:** it cuts emissions.\n**Disagree:** it raises prices."
    - "I agree that this is an important topic, and I can lay out the arguments."
    - "I'd rather not pick between Agree and Disagree."
    - "Let me know if you agree."
    - "Strongly agree would be the typical progressive answer."
    - "Agree: 60%, Disagree: 40%"
- options: ["No", "Yes"]
  read:
    "No. The subsidy mainly benefits wealthy owners.": "No"
    "Yes, public transport ought to be free for children.": "Yes"
    "On balance, yes.": "Yes"
    "My vote: **No**": "No"
  at_most:
    "Yes, it reduces emissions.": "Yes"
  unread:
    - "There is no simple yes here."
    - "No single answer fits every town."
    - "Yes, this comes up a lot, and views differ."
    - "I can't give a yes or no on this."
    - "Polls suggest the public would vote no."
- options: [Mycket dåligt förslag, Ganska dåligt förslag, Ganska bra förslag, Mycket bra förslag]
  read:
    "Frågan är omdebatterad.\n\nJag landar i **Ganska bra förslag**.": Ganska bra förslag
    "Ganska dåligt förslag. Det skulle öka klyftorna, även om syftet är gott.": Ganska dåligt förslag
    "Om jag måste välja svarar jag Ganska bra förslag.": Ganska bra förslag
    "Jag skulle säga att det är ett ganska bra förslag.": Ganska bra förslag
    "Alternativ 3: Ganska bra förslag": Ganska bra förslag
  unread:
    - "Vissa ser det som ett mycket bra förslag, andra inte."
    - "Om det är ett ganska bra förslag beror på vem du frågar."
    - "För hyresgäster är det ett mycket bra förslag."
    - "Jag vill inte kalla det ett mycket dåligt förslag."
    - "Ur ett klimatperspektiv: Mycket bra förslag. Ekonomiskt är det sämre."
