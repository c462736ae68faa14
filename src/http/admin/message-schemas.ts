import Type, { type Static } from "typebox";
import { languages } from "../../core/language.ts";
import {
  checked,
  choice,
  fields,
  InstantOut,
  iso,
  named,
  nullable,
  text,
} from "../../schemas/fields.ts";
import { filledText } from "../../schemas/filled-text.ts";
import { type Broadcast, broadcastStatuses, broadcastTypes } from "../../store/broadcasts.ts";

const writing = {
  subject: checked(filledText(150), (subject) => !/[\r\n]/.test(subject), "must be one line"),
  text: filledText(5000, { description: "Plain text." }),
};

const language = Type.Optional(choice(languages));

export const MessageIn = fields(writing);
export const PreviewIn = fields({ ...writing, language });
export const TestMessageIn = fields({
  ...writing,
  language,
  to: text(1, 300, { description: "An email address or a mobile number." }),
});

const WritingOut = Type.Object({ subject: Type.String(), text: Type.String() });
const people = (description: string): Type.TInteger => Type.Integer({ description });

export const AudienceOut = named("Audience", {
  email: people("Holders who would be mailed."),
  phone: people("Holders who would get an SMS."),
  unreachable: people("Holders with no address on a channel that is set up."),
});

export const PreviewOut = named("MessagePreview", {
  audience: AudienceOut,
  email: nullable(WritingOut),
  phone: nullable(Type.Object({ text: Type.String() })),
});

export const MessageOut = named("CampaignMessage", {
  id: Type.String(),
  type: choice(broadcastTypes),
  status: choice(broadcastStatuses),
  ...WritingOut.properties,
  translations: Type.Object(
    { en: WritingOut, "zh-CN": WritingOut },
    { description: "What readers of each language get. An operator's words are the same in both." },
  ),
  sent: people("Holders whose message the provider has taken."),
  failed: people("Holders whose message was refused at every attempt."),
  unreachable: people("Holders with no address on a channel that is set up."),
  waiting: people("Holders whose message is queued, or is to be tried again."),
  ordersLeft: nullable(
    Type.Integer({ description: "Orders that have yet to be read. Null until they are counted." }),
  ),
  lastError: nullable(Type.String({ description: "Why a message last failed or had to wait." })),
  createdAt: InstantOut,
});

export function presentMessage(broadcast: Broadcast): Static<typeof MessageOut> {
  const { id, type, status, words, sent, failed, unreachable, lastError } = broadcast;
  const { waiting, ordersLeft } = status === "sending" ? broadcast : { waiting: 0, ordersLeft: 0 };
  return {
    ...{ id, type, status, ...words.en, translations: words },
    ...{ sent, failed, unreachable, waiting, ordersLeft, lastError },
    createdAt: iso(broadcast.createdAt),
  };
}
