// Words that find fault with the assistant's answer, as against a printer.
import { fold } from '../../language/fold.ts';
import { containing, exactly } from '../../language/match.ts';

const complaint = containing([
  "(not|isn't|wasn't) what i (asked|meant|mean|wanted|want|need|needed|said|was asking)",
  "i (didn't|did not|never) (ask for|mean|say|want) (that|this)",
  "you (don't|do not|didn't|did not) (understand|get it|listen)",
  'you (misunderstood|got it wrong)',
  "(you're|you are) (useless|no help|not helping|not listening|wrong)",
  '(useless|stupid|dumb|terrible|rubbish|wrong) (bot|assistant|answer|reply)',
  "(doesn't|does not|didn't|did not) answer my question",
  '答非所问',
  '(不是|没)[在]问[你]这个',
  '不是我(要|想要|问|说)的',
  '不是这个意思',
  '我(要|问|说)的不是',
  '你(没|不|根本不|听不|看不)(懂|明白|理解)',
  '(理解|回答|答)(错|得不对)',
  '(什么破|垃圾|没用的|笨)(机器人|助手|回答)',
  '人工智障',
]);

/** These are about the answer only when they are the whole message. */
const outburst = exactly([
  "[that's|that is|this is|so] (useless|wrong|unhelpful|not helpful|no help|not it|rubbish|ridiculous|hopeless)",
  '(ugh|wtf|👎)',
  '[真|太|一点也|完全](没用|没帮助|不对|垃圾|笨|无语|离谱|差劲)[啊|了]',
  '(不是这个|什么鬼|听不懂人话)[啊|吗]',
]);

/** What a complaint may have around it and still ask for nothing. */
const fewCharacters = { latin: 16, han: 5 };

/** `alone` when the message only complains, and `with more` when it goes on to say what was meant. */
export function displeasureIn(message: string): 'alone' | 'with more' | undefined {
  const folded = fold(message.slice(0, 200)).replace(/[\s.!?。]+$/, '');
  if (outburst.test(folded)) return 'alone';
  if (!complaint.test(folded)) return undefined;
  const rest = folded.replace(complaint, '');
  return rest.length <= fewCharacters[/\p{sc=Han}/u.test(rest) ? 'han' : 'latin'] ? 'alone' : 'with more';
}
