export default {
  code: 'Code',
  codeHint: 'Or paste an invite link',
  badCode:
    'That is not a code. A room’s or a party’s has five characters and a club’s ten, with no vowel, 0 or 1.',
  join: 'Join',
  link: 'Invite link',
  qr: 'QR code of the invite link',
  otherAddress: 'Not opening? Try another address',
  onLan: 'This link works only on your Wi-Fi or network.',
  localOnly: 'This link works on this computer only. The README shows how to let friends in.',
  secondPlayer: 'Open as a second player',
};
