export default {
  code: 'Code',
  codeHint: 'Or paste an invite link',
  badCode: 'The code of a room or party has five letters and digits, and a club’s has ten.',
  join: 'Join',
  link: 'Invite link',
  qr: 'QR code of the invite link',
  otherAddress: 'Not opening? Try another address',
  onLan:
    'This link works on your Wi-Fi or network. The README shows how to reach friends elsewhere.',
  localOnly: 'This link works on this computer only. The README shows how to let friends in.',
  secondPlayer: 'Open as a second player',
};
