// What the heading of a column of people says that it holds.
import { headingWord } from '../list/cells.js';

export type Heading = 'name' | 'first' | 'last' | 'company' | 'other';

const HEADINGS: [Heading, RegExp][] = [
  ['first', /^((first|given) ?names?|first|forename|vorname|nombre de pila|prénom|名)$/],
  [
    'last',
    /^((last|family) ?names?|last|surname|nachname|familienname|apellidos?|nom de famille|姓|名字|苗字)$/,
  ],
  [
    'name',
    /^((full|display|client|customer|contact|guest|recipient) ?name|names?|namen|nombres?( completo)?|noms?( complet)?|お?名前|氏名|宛名|姓名)$/,
  ],
  ['company', /^(company|organi[sz]ation|firma|empresa|société|会社名?|公司)$/],
  [
    'other',
    /^((e ?)?mail( ?(address|adresse))?|correo( electrónico)?|courriel|メール(アドレス)?|(电子)?邮箱|address|phone|people|person|(client|customer|contact|guest|recipient)s?|kunden?|gäste|empfänger|clientes?|invitados|invités|destinatarios?|destinataires?|客户)$/,
  ],
];

export function headingOf(cell: string): Heading | undefined {
  const word = headingWord(cell).replace(/[_-]/g, ' ');
  return HEADINGS.find(([, words]) => words.test(word))?.[0];
}
