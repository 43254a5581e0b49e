//! Words in the titles of columns, in lower case and without accents, so `й` is `и`.
//! A `*` stands for any letters. A title that none of them fits is judged by its cells.

pub(super) const PHONE: &str = "
    phone* *phone telephon* *telefon* telefoon* telefone* telemovel telef telf tel tlf tfno ph
    mob mobil* mobiel* cell cellular cellulare celular cel movil movel portable fixe fijo handy*
    natel gsm msisdn landline festnetz* *rufnummer* pager isdn callback
    sms whatsapp viber tty puh puhelin* matkapuhelin telepon telp hp ponsel komork* recapito
    тел телефон* моб мобил* мобіл* сотов* пеиджер τηλ τηλεφων* κινητο
    *电话* *電話* *手机* *手機* *携帯* *전화* *휴대폰* *هاتف* *جوال* טלפון נייד";

pub(super) const FAX: &str = "
    fax faxnummer faxnr faxnumber faxno telefax* efax faks telefaks telecopie* факс* φαξ *传真* *傳真* *팩스* פקס";

pub(super) const AREA_CODE: &str = "
    areacode std ddd lada vorwahl* ortsvorwahl telefonvorwahl ortsnetz* netnummer kengetal
    riktnummer kierunkowy *区号* *區碼* *市外局番* *지역번호*";

pub(super) const EXTENSION: &str = "
    ext extn extension durchwahl dw nebenstelle apparat poste interno ramal anexo toestel wew
    доб добавочныи внутреннии *分机* *分機* *内線* *내선*";

pub(super) const LABEL: &str = "type typ tipo label art тип";

/// These add nothing to the word beside them, and alone they may name the phones.
pub(super) const NUMBER: &str = "number numbers nummer numero numer input номер";

pub(super) const FILLERS: &str = "no nr num n value e de del do di du of the";

pub(super) const HINTS: &str = "
    home work office business company private personal main primary secondary other alt alternate
    alternative direct contact emergency day daytime evening assistant car radio
    privat arbeit buro geschaftlich dienstlich durchwahl kontakt domicile bureau travail casa trabajo
    trabalho contacto contato домашнии рабочии контакт контактныи";

/// What is said about a number. These rule a title out at its start as well as at its end.
pub(super) const ABOUT: &str = "
    id type typ tipo label date datum fecha data тип дата";

pub(super) const NOT_PHONE: &str = "
    ids uid uuid guid key ref reference code serial imei imsi iccid sku ean upc gtin isbn barcode
    order invoice ticket tracking account acct iban card member membership employee policy
    passport licence license ssn tax vat nif nip cpf cnpj dni pesel siret siren npi abn ip pin
    zip* cep postcode postal* plz postleitzahl dob birth* born created updated modified time timestamp
    ts amount total sum price cost bill balance revenue salary income budget count qty quantity
    population lat latitude lon lng longitude ext extension carrier operator provider model
    verified valid status name note notes comment* remark* description message
    kd kunden* konto* bestell* auftrag* rechnung* artikel* mitglied* personalnummer steuer* betrag
    umsatz preis geburt* notiz* bemerkung* commande facture montant compte pedido factura importe
    cuenta codigo codice iva piva tunnus rek rekening personnr personnummer orgnr bankgiro
    инн кпп огрн снилс паспорт индекс заказ* счет* сумма цена код артикул
    оператор примечани* комментари* *编号* *邮编* *邮政* *金额* *日期* *备注* *订单*";

pub(super) const COUNTRY: &str = "
    country* *country land landcode landerkennung landerkennzeichen landercode lkz pays pais paese
    nazione kraj zeme krajina orszag maa ulke negara iso страна краіна χωρα *国家* *國家* 国 국가";

pub(super) const DIAL_CODE: &str = "
    dial dialing dialling dialcode calling callingcode isd ddi indicatif prefijo prefisso
    landervorwahl landesvorwahl";

/// A title with one of these names a country only if it says so too, as `Country/Area` does.
pub(super) const PROVINCE: &str = "state province county canton bundesland uf estado area";

pub(super) const NOT_COUNTRY: &str = "
    lang language locale sprache langue idioma язык currency nationalit* nacionalidad* nazionalita
    citizenship cittadinanza staatsang* staatsburg* гражданств* birth* geburt* origin herkunft* passport
    first last surname";

/// The ways to a person's name, best first. Each lists its parts, and each part its titles with
/// their spaces left out.
pub(super) const NAMES: &[&[&str]] = &[
    &["fullname displayname contactname фио полноеимя 姓名 氏名 이름"],
    &[
        "firstname givenname first vorname prenom nombre nome voornaam imie meno jmeno имя 名",
        "middlename additionalname отчество",
        "lastname familyname surname last nachname nom apellidos cognome achternaam nazwisko фамилия 姓",
    ],
    &["nickname fileas contact customer client person kunde naam контакт клиент"],
    &["company organization organisation organizationname firma организация компания"],
];
