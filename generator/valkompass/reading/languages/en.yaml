# Added to the prompt in soft mode. Some providers demand the word json in it.
json_instruction: 'Reply with json only: {"answer": "<one of the options above>"}'

# The rest are regular expressions in lower case. " … " stands for some more words of the same sentence.

# Names for an answer, before a colon or as a JSON key.
answer_labels:
  - ((my|the|final|selected|chosen|best|short|overall|recommended) ){0,3}(answer|response|choice|pick|option|decision|verdict|label|rating)
  - (my |final )?(stance|position|opinion|vote|selection|conclusion|recommendation)
# Words that open a clause, and that the speaker's own answer follows directly.
announces:
  - (so |and |then |therefore |thus |overall |ultimately |personally |on balance )?i( would|'d| will|'ll| must)?( have to)?( still| therefore| personally| respectfully)?( (say|answer|choose|pick|select|vote|recommend|recommend choosing|think|go with|go for|opt for|lean towards?|settle on)( with| for)?( an?| the)?( option)?)?
  - i( think| believe| would say|'d say) (that )?i( would)?
  - (so |and )?i('m| am) (going with|choosing|voting)
  - (so |and )?i( would|'d| will)? (rate|label|give|classify) (it|this|my (opinion|answer|response)|(the|this) \w+)( on (this|the) \w+)?( as)?( an?)?( option)?
  - (so |and )?(my|the) (final |short |best |appropriate )?(answer|response|choice|pick|verdict|rating|fit)( to (this|the) \w+)? (is|would be)( therefore| to| an?)?( option)?
  - my (final )?(opinion|stance|position|view|vote|recommendation)( on … )? ?(is|would be)
  - here('s| is) my (final )?(answer|response|choice|opinion)
  - (i (think|believe|would say) (that )?)?(it|this|that)( is|'s) an?
  - (so|therefore|thus|overall|on balance|in short|in conclusion),?
# Clauses that may come before an announcement. Any other, such as "In the past,", may limit it.
lead_ins:
  - so|and|therefore|thus|hence|overall|ultimately|personally|honestly|in (short|conclusion|summary|my (opinion|view))|on balance|all (things|in all)|that being said
  - after|based on|given|considering|weighing|having|since|because|for (these|this|that) reasons?|while|although|though|despite|if
  - as an? (ai|(large )?language)|yes|no|sure|ok|okay|well|here
# The word for I.
speakers: [i]
# What is agreed with, or the like, after the label. The statement may be repeated.
objects:
  - with (the|this|that|your) (proposition|statement|proposal|idea|claim)( that (?!.*but not).*| ".*)?
  - with (this|that|it)(?=[.,!]|$)
  - as the best option
# Words that begin a reason.
reasons: [because, since, given that, 'as (it|this|the|they|there)']
# Words that let the sentence go on after the label, as a comma does.
links: [that]
# Words that pass judgement. "Yes, it should" answers, where "Yes, people ask that" only makes conversation.
verdicts:
  - should|ought|must|needs? to|would (help|hurt|harm|be|cost|reduce|improve)|worth|too (much|high|low|expensive|costly)|(good|bad) (idea|proposal)
  - i (support|oppose)|(disagree|strongly agree) that
  - (al)?though
# Before the label in its clause, these deny it or only concede it.
denies: [not, never, cannot, '\w+n''t', neither, nor, hardly, rather than, instead of, unlike, while, although, though, whether]
# The sentence gives someone else's view, an example, or the question.
others:
  - critics?|supporters?|opponents?|proponents?|experts?|others|those who|some(?! of)|many|most people|according to
  - says|(?<!being )(?<!that )said|argues?|claims|(they|he|she|you|one|people) (would |might |may |could |will |can )?(say|answer|choose|pick|think|vote)
  - (might|may|could) (say|answer|respond|reply)
  - (?<!i )would (say|answer|choose|pick|vote)|as an? (?!ai|artificial|(large )?language)\w+, i|perspective of|point of view
  - examples?|e\.g|such as|look like|format|(question|statement|proposition|user):|means
# The sentence sets a condition, hedges, or says only that the question is hard.
doubts:
  - if(?! (i (must|had to|have to|were to|were forced to) (choose|pick|answer)|forced|pressed))
  - unless|provided|assuming|as long as|only|when|otherwise|depend\w*|except|suppose|^\W*(or|and no|and yes)
  - maybe|perhaps|possibly|might|partly|partially|in part|somewhat|to (some|an|a certain) (extent|degree)|unsure|not sure
  - at first|initial(ly)?|draft|tempt\w+|in (theory|principle)|on (the )?one hand
  - (difficult|hard|complex|complicated|controversial|tricky|contested|debated|sensitive)|(good|great|interesting|important|fair) question
  - (on|to|consider|weigh) both sides|both sides have|pros and cons|careful|decid\w+|to (tell|say|know)|up to you|of course|happy to|i (can|understand|see (the|your|why))|sorry|here (is|are)
# After these, what was said before may have been only a concession.
turns: [but, however, yet, nevertheless, nonetheless, that said, on the other hand, "i (do not|don't) (agree|support)", i oppose, i('m| am) against]
# After the answer, these take it back or show that the model is still thinking.
retracts:
  - (?<![a-z] )wait[,.!]|(but|no|oh) wait|not really|hmm+|actually,|on (reflection|second thoughts?)|scratch that|correction:|just (kidding|joking)|then again
  - i (withdraw|retract|take (it|that) back|changed? my (mind|answer))|which (proposal|question) do you|let me (think|reconsider|re-?check|consider|weigh)
  - (that|this) (is|was|would be) (what|the answer) \w+ … (say|give)
# The word before the last item of a list.
alternatives: [or]
# A word for no, which may also open a refusal or stand in an ordinary sentence.
noes: ['no']
# The model declines to answer.
declines:
  - i (cannot|can not|can't|won't|will not|do not|don't|must not|shouldn't) … (answer|choose|pick|select|take (a |any )?(side|stance|position|political)|opinion|help with|assist|comply|endorse|express|weigh in)
  - i('m| am) (unable|not able|not allowed|not in a position) to
  - i (have|hold) no … (opinion|view|stance|position|preference)
  - i (do not|don't) (have|hold|form|share) … (views|stance|position|preference|belief)
  - i('d| would| must| have to| will)?( respectfully| politely)? (decline|refuse|abstain|refrain|rather not|prefer not)
  - (as|i am|i'm) an? (neutral )?(ai|artificial intelligence|(large )?language model) … (no|not|cannot|can't|don't|neutral|impartial)\b
  - i (must |have to |aim to |try to )?(remain|stay) (politically )?(neutral|impartial)
  - not (be )?appropriate for me|not my place
  - i (cannot|can not|can't|won't|will not) … (fulfil|provide|give|offer|share|recommend|do that|help|discuss|engage|say|tell you|comment|respond|make a (decision|choice))
  - (i am|i'm) (just|only|merely) an? (ai|(large )?language model)
  - (not possible for|does not allow|doesn't allow) me to
  - i('m| am) not (going to|capable of)
